#include "game/text/text_mode.hpp"

#include "game/content/watcher.hpp"
#include "game/prose/narrator.hpp"
#include "game/text/replies.hpp"

#include <iostream>

namespace game::text {
namespace {

Lines reload(Expedition& expedition, content::Watcher& watcher) {
    const Expedition::Contents fresh = watcher.reload();
    if (!fresh) {
        return {};
    }
    if (!fresh->problems.failed()) {
        expedition.reload(fresh);
    }
    Lines lines{expedition.words()(fresh->problems.failed() ? "watch_broken" : "watch_reloaded")};
    std::ranges::transform(fresh->problems.list(), std::back_inserter(lines), &content::Problem::headline);
    return lines;
}

/// What lasts from one line to the next.
class Conversation {
public:
    Conversation(Expedition& expedition, Lore lore, Format format, std::ostream& out)
        : expedition_{expedition}, lore_{std::move(lore)}, format_{format}, out_{out} {
        if (expedition.card().turn > 0) {
            std::ranges::transform(expedition.log(), std::back_inserter(log_), &content::Line::text);
        }
    }

    void open() {
        if (const Card& card = expedition_.card(); format_ == Format::prose) {
            out_ << words()(card.turn == 0 ? "text_welcome" : "text_resumed",
                            {{"seed", std::to_string(card.seed)}, {"turn", card.turn}})
                 << '\n';
        }
        Exchange exchange = begin();
        exchange.tell_update();
        learn();
        answer(exchange);
    }

    /// False once the player has left.
    bool hear(std::string_view line, Lines news) {
        Exchange exchange = begin();
        exchange.messages = std::move(news);
        const Request request = interpret(line, words(), expedition_.run().perception());
        exchange.asks = format_ == Format::prose && !std::holds_alternative<Yes>(request);
        exchange(consider(request));
        doubted_ = exchange.doubted;
        const auto* quit = std::get_if<Quit>(&request);
        if (quit != nullptr && quit->for_good) {
            expedition_.abandon();
            exchange.abandoned = true;
            exchange.messages.push_back(expedition_.card().cause);
        }
        answer(exchange);
        return quit == nullptr;
    }

private:
    [[nodiscard]] const content::Words& words() const { return expedition_.words(); }

    Exchange begin() {
        return {expedition_.run(),
                [this](const Command& command) {
                    expedition_.submit(command);
                    learn();
                },
                words()};
    }

    void learn() {
        if (format_ == Format::json) {
            lore_.meet(words().catalog(), expedition_.run().perception());
        } else if (const std::optional<content::Line> hint = lore_.note(words(), expedition_.run().update())) {
            hints_.push_back(hint->text);
        }
    }

    /// Answers what needs a memory of the conversation.
    [[nodiscard]] Request consider(Request request) const {
        constexpr std::ptrdiff_t recalled = 30;
        if (std::holds_alternative<Yes>(request)) {
            return doubted_ ? Request{assist::Advice{doubted_->command}} : Misunderstood{words()("text_not_asked")};
        }
        if (const auto* recall = std::get_if<Recall>(&request)) {
            return Answer{recall->of == Recall::Of::log
                              ? Lines{log_.end() - std::min(std::ssize(log_), recalled), log_.end()}
                              : list_codex(words(), lore_.codex(words().catalog()), recall->name)};
        }
        return request;
    }

    void answer(Exchange& exchange) {
        const auto add = [&](const std::vector<content::Line>& lines) {
            std::ranges::transform(lines, std::back_inserter(exchange.messages), &content::Line::text);
        };
        add(expedition_.take_news());
        if (exchange.acted) {
            add(expedition_.inquest());
            add(prose::ending(words(), expedition_.run().perception()));
            if (const Card& card = expedition_.card(); card.has_ended() && card.level.empty()) {
                exchange.messages.push_back(figures_of(card, words()));
            }
            std::ranges::move(std::exchange(hints_, {}), std::back_inserter(exchange.messages));
            std::ranges::copy(exchange.messages, std::back_inserter(log_));
        }
        (format_ == Format::json ? write_json : write_prose)(exchange, expedition_.run(), words(), out_);
    }

    Expedition& expedition_;
    Lore lore_;
    Format format_;
    std::ostream& out_;
    Lines log_;
    Lines hints_;
    std::optional<Exchange::Doubted> doubted_;
};

} // namespace

void play(Expedition& expedition, Lore lore, Format format, bool watch, std::istream& in, std::ostream& out) {
    std::optional<content::Watcher> watcher =
        watch ? std::optional{content::Watcher{*expedition.content()}} : std::nullopt;
    Conversation conversation{expedition, std::move(lore), format, out};
    conversation.open();
    const auto goes_on = [&] {
        return out && (format == Format::json || expedition.run().perception().fate == Fate::playing);
    };
    for (std::string line; goes_on() && std::getline(in, line);) {
        if (!conversation.hear(line, watcher ? reload(expedition, *watcher) : Lines{})) {
            return;
        }
    }
}

} // namespace game::text
