#include "game/browser/text_page.hpp"

#include "game/run/run_link.hpp"
#include "game/window/scenes/dropped_files.hpp"

namespace game::browser {

nlohmann::json TextPage::handle(std::string_view request, const nlohmann::json& argument) {
    const AutosavedRun::SharedContent loaded = setup_.loaded.content;
    const content::Localizer localizer{loaded->catalog};
    if (request == "choices") {
        return list_choices();
    }
    if (request == "start") {
        if (const auto options = parse_run_link(argument.get<LinkQuery>(), {random_seed()}, localizer)) {
            open_run({loaded, options->to_start_options(loaded->catalog), setup_.folder});
        }
    } else if (request == "resume") {
        close_run();
        open_run(AutosavedRun::resume(setup_.folder, argument.get<std::string>(), loaded));
    } else if (request == "line" && session_ && run_) {
        if (!session_->handle_line(argument.get<std::string>()) || run_->summary().has_ended()) {
            close_run();
        }
    } else if (request == "history") {
        text_mode::print_run_list(setup_.folder, {}, localizer, output_);
    } else if (request == "language") {
        Settings settings = setup_.settings;
        settings.language = argument.get<std::string>();
        setup_.change_settings(settings);
    } else if (request == "drop") {
        open_file(argument.get<std::string>());
    }
    return {{"text", std::exchange(output_, {}).str()}, {"is_open", run_.has_value()}};
}

nlohmann::json TextPage::list_choices() const {
    const Catalog& catalog = setup_.loaded.content->catalog;
    const content::Localizer localizer{catalog};
    const nlohmann::json none = nlohmann::json::array();
    nlohmann::json choices{{"language", catalog.language_code()},
                           {"runs", none},
                           {"classes", none},
                           {"options", none},
                           {"highest_rank", catalog.highest_rank()}};
    for (const RunListEntry& run : list_runs_in_progress(setup_.folder, catalog)) {
        choices["runs"].push_back({{"id", run.id}, {"name", describe_run(run, setup_.folder, localizer).title}});
    }
    for (const Ref<PlayerClass> ref : catalog.all<PlayerClass>().refs()) {
        choices["classes"].push_back({{"id", catalog.id(ref)},
                                      {"name", catalog[ref].name},
                                      {"about", catalog[ref].description},
                                      {"is_default", ref == catalog.class_or_default({})}});
    }
    for (const Ref<StartOption> ref : catalog.all<StartOption>().refs()) {
        if (catalog[ref].rank == 0) {
            choices["options"].push_back(
                {{"id", catalog.id(ref)}, {"name", catalog[ref].name}, {"about", catalog[ref].description}});
        }
    }
    return choices;
}

void TextPage::open_file(const std::filesystem::path& file) {
    if (file.extension() == ".replay") {
        Replay replay = open_replay(file, setup_.loaded.content, {}, setup_.folder);
        text_mode::print_replay_log(replay, output_);
    } else {
        output_ << window::open_zip_file(file, setup_, content::Localizer{setup_.loaded.content->catalog});
    }
}

void TextPage::open_run(AutosavedRun run) {
    close_run();
    session_
        .emplace(run_.emplace(std::move(run)), PlayerDiscoveries{setup_.folder}, text_mode::OutputFormat::prose,
                 output_)
        .print_opening();
}

void TextPage::close_run() {
    session_.reset();
    run_.reset();
}

} // namespace game::browser
