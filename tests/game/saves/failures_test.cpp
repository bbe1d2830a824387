// A short run that ends is played again and again, and each time one more of its writes, syncs and renames is
// reached before something goes wrong.

#include "tests/support/saved_run_testing.hpp"

#include <mutex>

namespace game::test {
namespace {

enum class Mishap { one_failure, full_disk, kill, power_cut };

/// At its chosen operation it fails, or goes on failing; or it notes what a kill or a power cut would leave.
class FickleDisk final : public DiskWriter {
public:
    FickleDisk(const Path& root, Mishap mishap, int chosen) : root_{root}, mishap_{mishap}, left_{chosen} {
        for (const auto& [name, bytes] : read_files_under(root)) {
            synced_[root / name] = bytes;
        }
    }

    void write(const Path& file, std::string_view bytes, WriteMode mode) override {
        const std::scoped_lock guard{mutex_};
        DiskWriter::write(file,
                          bytes.substr(0, left_ <= 0 && (left_ == 0 || mishap_ == Mishap::full_disk)
                                              ? bytes.size() / 2
                                              : bytes.size()),
                          mode);
        if (const bool chosen = left_ == 0; operate(), chosen) {
            DiskWriter::write(file, mode == WriteMode::append ? bytes.substr(bytes.size() / 2) : bytes, mode);
        }
    }
    void sync(const Path& path) override {
        const std::scoped_lock guard{mutex_};
        operate();
        synced_[path] = std::filesystem::is_directory(path) ? "" : read_text(path);
    }
    void rename(const Path& from, const Path& to) override {
        const std::scoped_lock guard{mutex_};
        operate();
        DiskWriter::rename(from, to);
        synced_[to] = std::exchange(synced_[from], {});
    }

    /// Tells it that the player has been shown this many commands' results.
    void show(int commands) {
        const std::scoped_lock guard{mutex_};
        shown = left_ >= 0 ? commands : shown;
    }
    [[nodiscard]] bool struck() const { return left_ < 0; }

    int shown = 0;
    std::map<std::string, std::string> remains;

private:
    void operate() {
        if (left_-- > 0 || (left_ < -1 && mishap_ != Mishap::full_disk)) {
            return;
        }
        if (mishap_ == Mishap::one_failure || mishap_ == Mishap::full_disk) {
            throw std::system_error{std::make_error_code(std::errc::no_space_on_device)};
        }
        // The other thread may be removing an old journal, and then the folder is looked at again.
        for (bool steady = false; !steady;) {
            try {
                remains = read_files_under(root_);
                steady = remains == read_files_under(root_);
            } catch (const std::filesystem::filesystem_error&) {
                continue;
            }
        }
        for (auto& [name, bytes] : remains) {
            bytes = mishap_ == Mishap::power_cut ? synced_[root_ / name] : bytes;
        }
    }

    std::mutex mutex_;
    Path root_;
    Mishap mishap_;
    int left_;
    std::map<Path, std::string> synced_;
};

struct Failures : testing::TestWithParam<Mishap> {
    static constexpr int last = 5;

    TempFolder mods;
    AutosavedRun::SharedContent content = load_valid_content(
        {mods.write("m.toml", "[mod]\nid = 'm'\n[patch.entity.lamplighter]\n"
                              "on = [{ when = 'turn', if = 'turn == 5', do = [{ effect = 'damage', "
                              "amount = 99 }] }]\n[level.cell]\nmap = '@.'")});

    /// The turn that the run is on, or ended on. If it has not ended, it is played to its end.
    int turn_found(const DataFolder& folder) const {
        if (const std::vector<RunListEntry> runs = list_runs_in_progress(folder, content->catalog); !runs.empty()) {
            EXPECT_TRUE(list_history(folder).empty());
            AutosavedRun expedition = AutosavedRun::resume(folder, {}, content);
            const int turn = expedition.summary().turn;
            EXPECT_LT(turn, last);
            while (!expedition.submit(command::Wait{}).refusal) {
            }
            return turn;
        }
        return last;
    }
};

TEST_P(Failures, AtAnyWriteSyncOrRenameLoseNoRun) {
    int tried = 0;
    for (bool struck = true; struck; ++tried) {
        const TempFolder scratch;
        AutosavedRun{
            content, {.level = content->catalog.all<DrawnLevel>().find("cell")}, DataFolder{scratch.path()}}
            .submit(command::Wait{});
        FickleDisk disk{scratch.path(), GetParam(), tried};
        disk.show(1);
        // It is left once on the way, so that a save replaces a save.
        for (const int until : {3, last}) {
            AutosavedRun expedition = AutosavedRun::resume({scratch.path(), &disk}, {}, content);
            while (expedition.summary().turn < until) {
                disk.show(expedition.submit(command::Wait{}).perception.turn);
            }
        }
        struck = disk.struck();

        const TempFolder after;
        write_files(disk.remains.empty() ? read_files_under(scratch.path()) : disk.remains, after);
        const DataFolder folder{after.path()};
        const int least = !struck || GetParam() == Mishap::one_failure ? last
                          : GetParam() != Mishap::power_cut            ? disk.shown
                          : disk.shown > 3                             ? 3
                                                                       : 1;
        ASSERT_GE(turn_found(folder), least) << "at operation " << tried;
        const std::vector<RunListEntry> history = list_history(folder);
        ASSERT_EQ(history.size(), 1U) << "at operation " << tried;
        EXPECT_EQ(history[0].summary.value_or(RunSummary{}).ending, RunEnding::died);
        EXPECT_EQ(open_replay(folder.replay(history[0].id), content).verify(*content), std::nullopt)
            << "at operation " << tried;
    }
    EXPECT_GT(tried, 30);
    RecordProperty("operations", tried - 1);
}

INSTANTIATE_TEST_SUITE_P(Each, Failures,
                         testing::Values(Mishap::one_failure, Mishap::full_disk, Mishap::kill, Mishap::power_cut));

} // namespace
} // namespace game::test
