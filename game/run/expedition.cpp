#include "game/run/expedition.hpp"

#include "ecs/dialect.hpp"
#include "game/content/unicode.hpp"
#include "game/prose/narrator.hpp"
#include "game/run/frames.hpp"

namespace game {

using content::Tone;

Expedition::Expedition(Contents content, const Start& start, const std::optional<DataFolder>& folder)
    : content_{std::move(content)}, words_{content_->catalog}, run_{content_->catalog, start},
      card_{card_for(*content_, start)}, log_{prose::narrate(words_, run_.update())},
      keeper_{folder ? std::make_unique<Keeper>(*folder) : nullptr} {
    card_.step = -1;
    keep(std::nullopt);
}

Expedition::Expedition(Contents content, const Moment& moment)
    : content_{std::move(content)}, words_{content_->catalog}, run_{content_->catalog, moment.state, dropped_},
      card_{moment.card}, log_{moment.log} {
    for (content::Line& line : log_) {
        line.text = content::printable(line.text);
    }
    note_rules(card_, *content_);
    if (!card_.has_rules_of(moment.card)) {
        news_.push_back({words_("save_changed"), Tone::notable});
    }
    tell_of_drops();
}

Expedition Expedition::resume(const DataFolder& folder, std::string id, const Contents& current,
                              const std::vector<std::string>& extra, bool rehearse) {
    const content::Words words{current->catalog};
    const std::vector<Entry> runs = list_runs(folder, current->catalog);
    const auto entry = id.empty() ? runs.begin() : std::ranges::find(runs, id, &Entry::id);
    if (entry == runs.end()) {
        throw std::runtime_error{words(id.empty() ? "save_none" : "save_unknown", {{"id", id}})};
    }
    id = entry->id;
    const std::string place = folder.run(id).string();
    std::optional<Lock> lock = Lock::take(folder.run(id));
    const Remains remains{folder, id};
    if (!lock || remains.newer) {
        throw std::runtime_error{words(!lock ? "save_busy" : "save_newer", {{"file", place}})};
    }

    const std::optional<Card> card = remains.card();
    if (card && card->has_ended()) {
        throw std::runtime_error{words("save_none")};
    }
    const Contents content = card ? content_for(*card, current, extra) : current;
    for (auto record = remains.moments.rbegin(); record != remains.moments.rend(); ++record) {
        std::optional<Expedition> expedition = restored(content, *record);
        if (!expedition) {
            continue;
        }
        const int lost = std::max(0, remains.last_turn - expedition->card_.turn);
        if (const bool damaged = remains.set_aside(folder, record->serial); damaged || lost > 0) {
            expedition->news_.push_back(
                {expedition->words_(damaged ? "save_damaged" : "save_behind",
                                    {{"turns", lost}, {"folder", folder.damaged().string()}}),
                 Tone::bad});
        }
        expedition->keeper_ = std::make_unique<Keeper>(folder, remains, record->serial, std::move(*lock));
        expedition->keep(std::nullopt);
        if (rehearse && !expedition->card_.rehearsal) {
            expedition->submit(command::Rehearse{});
        }
        return std::move(*expedition);
    }
    const std::filesystem::path aside = set_whole_run_aside(folder, id);
    throw std::runtime_error{words("save_ruined", {{"file", place}, {"folder", aside.string()}})};
}

std::optional<Expedition> Expedition::restored(const Contents& content, const Record& record) {
    try {
        const std::optional<Moment> moment = Moment::in(record);
        return moment ? std::optional{Expedition{content, *moment}} : std::nullopt;
    } catch (const ecs::Unreadable&) {
        return std::nullopt;
    }
}

const Update& Expedition::submit(const Command& command) {
    constexpr std::ptrdiff_t log_length = 12;
    const Update& update = run_.submit(command);
    if (!update.refusal) {
        std::vector<content::Line> lines = prose::narrate(words_, update);
        inquest_.note(update, lines);
        std::ranges::move(lines, std::back_inserter(log_));
        log_.erase(log_.begin(), log_.end() - std::min(std::ssize(log_), log_length));
        keep(command);
    }
    return update;
}

void Expedition::reload(Contents content) {
    run_ = Run{content->catalog, run_.snapshot(), dropped_};
    content_ = std::move(content);
    words_ = content::Words{content_->catalog};
    note_rules(card_, *content_);
    tell_of_drops();
    if (!card_.has_ended()) {
        keep(std::nullopt);
    }
}

void Expedition::abandon() {
    if (!card_.has_ended()) {
        keep(std::nullopt, true);
    }
    close();
}

std::optional<std::string> Expedition::close() {
    if (keeper_) {
        keeper_->close();
    }
    const std::optional<std::string> cause = trouble();
    return cause ? std::optional{words_("save_failed", {{"cause", content::printable(*cause)}})} : std::nullopt;
}

std::vector<content::Line> Expedition::take_news() {
    if (keeper_) {
        keeper_->retry();
    }
    if (const std::optional<std::string> cause = trouble();
        std::exchange(told_of_trouble_, cause.has_value()) != cause.has_value()) {
        news_.push_back(
            cause ? content::Line{words_("save_trouble", {{"cause", content::printable(*cause)}}), Tone::bad}
                  : content::Line{words_("save_mended"), Tone::good});
    }
    return std::exchange(news_, {});
}

void Expedition::tell_of_drops() {
    if (!dropped_.empty()) {
        news_.push_back({content::printable(
                             words_("save_dropped", {{"list", words_.join({dropped_.begin(), dropped_.end()})}})),
                         Tone::bad});
    }
    dropped_.clear();
}

/// Each is a step, even with no command: so the replay follows a run that has fallen back.
void Expedition::keep(const std::optional<Command>& command, bool abandoned) {
    ++card_.step;
    note_progress(card_, words_, run_.perception(), abandoned);
    if (keeper_) {
        keeper_->keep({card_, run_.snapshot(), film(run_, card_.step, command, words_), log_}, content_->catalog);
    }
}

} // namespace game
