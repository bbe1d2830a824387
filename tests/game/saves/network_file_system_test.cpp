// Tests that saving copes with two behaviours of network file systems: a failed write is reported only by `close`,
// and `flock` is not supported. This file replaces those two functions of the C library for the whole test program.

#include "tests/game/saves/saves_fixture.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

namespace {

std::atomic<bool> closing_written_files_fails = false;
std::atomic<bool> locks_are_unsupported = false;

} // namespace

extern "C" int close(int descriptor) {
    const bool fails = closing_written_files_fails && (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_WRONLY;
    const auto result = static_cast<int>(syscall(SYS_close, descriptor));
    errno = fails ? EIO : errno;
    return fails ? -1 : result;
}

extern "C" int flock(int descriptor, int operation) noexcept {
    if (locks_are_unsupported) {
        errno = ENOLCK;
        return -1;
    }
    return static_cast<int>(syscall(SYS_flock, descriptor, operation));
}

namespace game::test {
namespace {

struct NetworkFileSystem : Saves {
    NetworkFileSystem() { locks_are_unsupported = true; }
    ~NetworkFileSystem() override { locks_are_unsupported = closing_written_files_fails = false; }
};

TEST_F(NetworkFileSystem, AnErrorFromCloseIsAFailedSave) {
    const auto [id, hash] = play_and_close_run(1, 2);
    AutosavedRun run = resume();
    closing_written_files_fails = true;
    for (int turn = 0; turn < 5; ++turn) {
        run.submit(command::Wait{});
    }
    EXPECT_THAT(drain_notices_as_text(run), HasSubstr("cannot be saved"));
    EXPECT_THAT(run.close().value_or(""), HasSubstr("Input/output error"));
    closing_written_files_fails = false;
    AutosavedRun resumed = resume();
    EXPECT_EQ(resumed.run().hash(), hash);
    EXPECT_THAT(drain_notices_as_text(resumed), HasSubstr("5 turns were lost"));
}

TEST_F(NetworkFileSystem, ARunIsOpenOnlyOnceAndLeavesNoFileBehind) {
    AutosavedRun playing{base_content(), {1}, folder};
    for (int attempt = 0; attempt < 2; ++attempt) {
        EXPECT_THAT(thrown_message([&] { return resume(); }), HasSubstr("being played"));
    }
    playing.close();
    resume().abandon();
    EXPECT_TRUE(std::filesystem::is_empty(folder.runs()));
    EXPECT_FALSE(std::filesystem::exists(folder.backups()));
}

TEST_F(NetworkFileSystem, AnotherProcessHoldsTheLockUntilItIsKilled) {
    const std::string id = play_and_close_run(1, 1).first;
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
        const std::optional<FolderLock> lock = FolderLock::try_acquire(folder.run(id));
        std::raise(SIGSTOP);
        _exit(0);
    }
    siginfo_t info{};
    waitid(P_PID, static_cast<id_t>(child), &info, WSTOPPED | WEXITED | WNOWAIT);
    EXPECT_THAT(thrown_message([&] { return resume(); }), HasSubstr("being played"));
    kill(child, SIGKILL);
    waitid(P_PID, static_cast<id_t>(child), &info, WEXITED | WNOWAIT);
    EXPECT_EQ(resume().id(), id);
    waitpid(child, nullptr, 0);
}

TEST_F(NetworkFileSystem, AClaimFromBeforeARestartIsIgnoredEvenIfItsProcessIdIsInUse) {
    const std::string id = play_and_close_run(1, 1).first;
    temp_folder.write(folder.run(id) / ("lock-" + std::to_string(getpid()) + "-1-old_boot"), "");
    EXPECT_EQ(resume().id(), id);
}

TEST_F(NetworkFileSystem, ARunThatIsPlayedOnTwoMachinesBecomesTwoRuns) {
    for (const bool other_machine_ends_it : {false, true}) {
        play_and_close_run(1, 2);
        AutosavedRun here = resume();
        here.submit(command::Wait{});
        EXPECT_EQ(drain_notices_as_text(here), "");
        // Simulate a second machine that opens the same run. The two machines use different kinds of file lock, so
        // neither sees the other's lock.
        locks_are_unsupported = false;
        AutosavedRun there = resume();
        locks_are_unsupported = true;
        there.submit(command::ToggleShutter{});
        if (other_machine_ends_it) {
            there.abandon();
        }
        here.submit(command::Wait{});
        EXPECT_THAT(drain_notices_as_text(here), HasSubstr("separate run " + here.id()));
        ASSERT_NE(here.id(), there.id());
        for (AutosavedRun* run : {&there, &here}) {
            EXPECT_EQ(run->close(), std::nullopt);
            Replay replay = open_replay(folder.replay(run->id()), base_content());
            EXPECT_EQ(replay.verify(*base_content()), std::nullopt);
            EXPECT_EQ(replay.summary().step, run->summary().step);
            EXPECT_TRUE(run->summary().has_ended() || resume(run->id()).run().hash() == run->run().hash());
        }
    }
}

} // namespace
} // namespace game::test
