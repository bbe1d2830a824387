// Measures the game's startup time, memory use and idle CPU use, compared with an empty SDL window. Both run as
// child processes. The library built from frame_reporter.cpp is preloaded into them, to report each frame.

#include "tests/bench/render_benchmarks.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <optional>
#include <thread>

namespace bench {
namespace {

/// A running program whose frames are counted. The destructor kills the program.
class ChildProcess {
public:
    explicit ChildProcess(const std::string& command) {
        std::array<int, 2> pipe_ends{};
        pid_ = pipe(pipe_ends.data()) == 0 ? fork() : -1;
        if (pid_ < 0) {
            throw std::runtime_error{"cannot start " + command};
        }
        if (pid_ == 0) {
            dup2(pipe_ends[1], STDOUT_FILENO);
            execl("/bin/sh", "sh", "-c", ("exec env LD_PRELOAD='" FRAME_REPORTER "' " + command).c_str(), nullptr);
            _exit(1);
        }
        close(pipe_ends[1]);
        frame_pipe_ = pipe_ends[0];
    }
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess() {
        kill(pid_, SIGKILL);
        waitpid(pid_, nullptr, 0);
        close(frame_pipe_);
    }

    void wait_for_frame() const {
        if (char byte = 0; read(frame_pipe_, &byte, 1) != 1) {
            throw std::runtime_error{"a program exited before it showed a frame"};
        }
    }
    /// Returns the number of frames that the program has shown since the previous call.
    [[nodiscard]] long count_new_frames() const {
        std::array<char, 65'536> bytes{};
        fcntl(frame_pipe_, F_SETFL, O_NONBLOCK);
        return std::max(0L, read(frame_pipe_, bytes.data(), bytes.size()));
    }
    [[nodiscard]] double peak_megabytes() const {
        std::ifstream status{fmt::format("/proc/{}/status", pid_)};
        double kilobytes = 0;
        for (std::string word; status >> word && word != "VmHWM:";) {
        }
        if (!(status >> kilobytes)) {
            throw std::runtime_error{"a program exited while it was being measured"};
        }
        return kilobytes / 1024;
    }
    [[nodiscard]] double cpu_seconds() const {
        clockid_t clock{};
        timespec used{};
        clock_getcpuclockid(pid_, &clock);
        clock_gettime(clock, &used);
        return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
    }

private:
    pid_t pid_ = 0;
    int frame_pipe_ = 0;
};

void time_startup_with(const std::string& environment) {
    using namespace std::chrono_literals;
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / fmt::format("undergleam-bench-{}", getpid());
    const std::string game = fmt::format("{} '{}' --data-dir '{}'", environment, GAME, folder.string());
    const std::array<std::string, 2> commands{environment + " '" EMPTY_WINDOW "'", game};
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round < 21; ++round) {
        for (std::size_t index = 0; index < 2; ++index) {
            std::optional<ChildProcess> child;
            times.at(index).push_back(measure_seconds([&] { child.emplace(commands.at(index)).wait_for_frame(); }));
        }
    }
    const double theirs = percentile(times[0], 50) * 1e3;
    const double ours = percentile(times[1], 50) * 1e3;
    fmt::print("\nWith {}\nStart to first frame: {:.0f} ms, and an empty window {:.0f} ms; a ratio of {:.2f}\n",
               environment, ours, theirs, ours / theirs);

    const ChildProcess empty{commands[0]};
    const ChildProcess playing{game + " --seed 1"};
    std::this_thread::sleep_for(11s);
    const long before = playing.count_new_frames();
    const double used = playing.cpu_seconds();
    std::this_thread::sleep_for(10s);
    fmt::print("Peak memory in play: {:.0f} MB, and an empty window {:.0f} MB; {:.0f} MB more\n"
               "Left alone: {} frames in the first 11 s, then {} in 10 s, with {:.2f}% of a core\n",
               playing.peak_megabytes(), empty.peak_megabytes(), playing.peak_megabytes() - empty.peak_megabytes(),
               before, playing.count_new_frames(), (playing.cpu_seconds() - used) * 10);
    std::filesystem::remove_all(folder);
}

} // namespace

void time_startup() {
    time_startup_with("SDL_RENDER_DRIVER=opengl");
    time_startup_with("SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0");
}

} // namespace bench
