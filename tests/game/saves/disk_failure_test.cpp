// Tests that a disk error or a crash never loses a saved run. A short run is played to its end many times. The
// first time, its first disk operation (write, sync or rename) fails; the next time, its second; and so on.

#include "tests/support/saved_run_testing.hpp"

#include <mutex>

namespace game::test {
namespace {

/// The kinds of failure that the test can simulate while the game is saving.
enum class DiskFault { single_error, full_disk, process_killed, power_cut };

/// A disk writer that simulates a fault after a given number of operations. For a single error it throws once, and
/// for a full disk it throws from then on. For a killed process or a power cut it does not throw, but records the
/// files that would be left on disk. A write that is hit by the fault stores only half of its bytes.
class FaultInjectingDisk final : public DiskWriter {
public:
    FaultInjectingDisk(const Path& root, DiskFault fault, int operations_before_fault)
        : root_{root}, fault_{fault}, operations_before_fault_{operations_before_fault} {
        for (const auto& [name, bytes] : read_files_under(root)) {
            synced_contents_[root / name] = bytes;
        }
    }

    void write(const Path& file, std::string_view bytes, WriteMode mode) override {
        const std::scoped_lock guard{mutex_};
        DiskWriter::write(file,
                          bytes.substr(0, operations_before_fault_ <= 0 &&
                                                  (operations_before_fault_ == 0 || fault_ == DiskFault::full_disk)
                                              ? bytes.size() / 2
                                              : bytes.size()),
                          mode);
        if (const bool is_faulty_write = operations_before_fault_ == 0; count_operation(), is_faulty_write) {
            DiskWriter::write(file, mode == WriteMode::append ? bytes.substr(bytes.size() / 2) : bytes, mode);
        }
    }
    void sync(const Path& path) override {
        const std::scoped_lock guard{mutex_};
        count_operation();
        synced_contents_[path] = std::filesystem::is_directory(path) ? "" : read_text(path);
    }
    void rename(const Path& from, const Path& to) override {
        const std::scoped_lock guard{mutex_};
        count_operation();
        DiskWriter::rename(from, to);
        synced_contents_[to] = std::exchange(synced_contents_[from], {});
    }

    /// Records the latest turn that the player has seen. Turns after the simulated fault are ignored.
    void record_shown_turn(int turn) {
        const std::scoped_lock guard{mutex_};
        last_shown_turn = operations_before_fault_ >= 0 ? turn : last_shown_turn;
    }
    [[nodiscard]] bool has_fault_happened() const { return operations_before_fault_ < 0; }

    int last_shown_turn = 0;
    std::map<std::string, std::string> files_after_crash;

private:
    void count_operation() {
        if (operations_before_fault_-- > 0 || (operations_before_fault_ < -1 && fault_ != DiskFault::full_disk)) {
            return;
        }
        if (fault_ == DiskFault::single_error || fault_ == DiskFault::full_disk) {
            throw std::system_error{std::make_error_code(std::errc::no_space_on_device)};
        }
        // Another thread may be deleting an old journal file, so read the folder until two reads in a row agree.
        for (bool is_stable = false; !is_stable;) {
            try {
                files_after_crash = read_files_under(root_);
                is_stable = files_after_crash == read_files_under(root_);
            } catch (const std::filesystem::filesystem_error&) {
                continue;
            }
        }
        for (auto& [name, bytes] : files_after_crash) {
            bytes = fault_ == DiskFault::power_cut ? synced_contents_[root_ / name] : bytes;
        }
    }

    std::mutex mutex_;
    Path root_;
    DiskFault fault_;
    int operations_before_fault_;
    std::map<Path, std::string> synced_contents_;
};

/// Test fixture with a mod that kills the player on turn 5, so that every run is short.
struct DiskFailureTest : testing::TestWithParam<DiskFault> {
    static constexpr int last_turn = 5;

    TempFolder mods;
    AutosavedRun::SharedContent content = load_valid_content(
        {mods.write("m.toml", "[mod]\nid = 'm'\n[patch.entity.lamplighter]\n"
                              "on = [{ when = 'turn', if = 'turn == 5', do = [{ effect = 'damage', "
                              "amount = 99 }] }]\n[level.cell]\nmap = '@.'")});

    /// Returns the turn at which the saved run resumes, or its last turn if it has already ended. An unfinished run
    /// is then played to its end.
    int recover_and_finish_run(const DataFolder& folder) const {
        if (const std::vector<RunListEntry> runs = list_runs_in_progress(folder, content->catalog); !runs.empty()) {
            EXPECT_TRUE(list_history(folder).empty());
            AutosavedRun autosaved_run = AutosavedRun::resume(folder, {}, content);
            const int turn = autosaved_run.summary().turn;
            EXPECT_LT(turn, last_turn);
            while (!autosaved_run.submit(command::Wait{}).refusal) {
            }
            return turn;
        }
        return last_turn;
    }
};

TEST_P(DiskFailureTest, AtAnyWriteSyncOrRenameNeverLoseTheRun) {
    int operation = 0;
    for (bool fault_happened = true; fault_happened; ++operation) {
        const TempFolder temp_folder;
        AutosavedRun{
            content, {.level = content->catalog.all<HandMadeLevel>().find("cell")}, DataFolder{temp_folder.path()}}
            .submit(command::Wait{});
        FaultInjectingDisk disk{temp_folder.path(), GetParam(), operation};
        disk.record_shown_turn(1);
        // Close and resume the run at turn 3, so that the test also covers replacing an existing save file.
        for (const int stop_turn : {3, last_turn}) {
            AutosavedRun autosaved_run = AutosavedRun::resume({temp_folder.path(), &disk}, {}, content);
            while (autosaved_run.summary().turn < stop_turn) {
                disk.record_shown_turn(autosaved_run.submit(command::Wait{}).perception.turn);
            }
        }
        fault_happened = disk.has_fault_happened();

        const TempFolder recovery_folder;
        write_files(disk.files_after_crash.empty() ? read_files_under(temp_folder.path()) : disk.files_after_crash,
                    recovery_folder);
        const DataFolder folder{recovery_folder.path()};
        // A single error must lose no turns. A full disk or a killed process must keep every turn that the player
        // saw before the fault. A power cut may go back to the last time that the run was closed, on turn 1 or 3.
        const int min_recovered_turn = !fault_happened || GetParam() == DiskFault::single_error ? last_turn
                                       : GetParam() != DiskFault::power_cut ? disk.last_shown_turn
                                       : disk.last_shown_turn > 3           ? 3
                                                                            : 1;
        ASSERT_GE(recover_and_finish_run(folder), min_recovered_turn) << "at operation " << operation;
        const std::vector<RunListEntry> history = list_history(folder);
        ASSERT_EQ(history.size(), 1U) << "at operation " << operation;
        EXPECT_EQ(history[0].summary.value_or(RunSummary{}).ending, RunEnding::died);
        EXPECT_EQ(open_replay(folder.replay(history[0].id), content).verify(*content), std::nullopt)
            << "at operation " << operation;
    }
    EXPECT_GT(operation, 30);
    RecordProperty("operations", operation - 1);
}

INSTANTIATE_TEST_SUITE_P(EachFault, DiskFailureTest,
                         testing::Values(DiskFault::single_error, DiskFault::full_disk, DiskFault::process_killed,
                                         DiskFault::power_cut));

} // namespace
} // namespace game::test
