#pragma once

#include "ecs/pack.hpp"
#include "tests/support/saved_run_testing.hpp"

namespace game::test {

/// Test fixture with an empty, temporary data folder for saved runs.
struct Saves : testing::Test {
    TempFolder temp_folder;
    DataFolder folder{temp_folder.path()};

    /// Lets a bot play a new run, then closes the run. Returns the run's id and the hash of its final state.
    std::pair<std::string, std::uint64_t>
    play_and_close_run(std::uint64_t seed, int commands,
                       const AutosavedRun::SharedContent& content = base_content()) const {
        AutosavedRun autosaved_run{content, {seed}, folder};
        play_with_bot(autosaved_run, commands);
        return {autosaved_run.id(), autosaved_run.run().hash()};
    }
    [[nodiscard]] AutosavedRun resume(const std::string& id = {}) const {
        return AutosavedRun::resume(folder, id, base_content());
    }

    /// Rewrites every save record of a closed run, after `change` has modified its header and its run summary.
    void change_save_records(const std::string& id, auto change) const {
        for (const auto& [name, bytes] : read_files_under(folder.run(id))) {
            std::string changed;
            for (FileRecord record : scan_records(bytes).records) {
                if (std::optional<SaveRecord> save_record = SaveRecord::deserialize(record)) {
                    change(record, save_record->summary);
                    changed += encode_record(record, ecs::pack(*save_record));
                }
            }
            temp_folder.write(folder.run(id) / name, changed.empty() ? bytes : changed);
        }
    }
};

} // namespace game::test
