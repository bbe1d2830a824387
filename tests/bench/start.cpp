// The real program, from outside, against an empty window: its start, its memory, and its rest. Both are run with
// the library of first_frame.cpp, which writes a byte for each frame that is shown.

#include "tests/bench/render.hpp"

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

class Child {
public:
    explicit Child(const std::string& command) {
        std::array<int, 2> ends{};
        pid_ = pipe(ends.data()) == 0 ? fork() : -1;
        if (pid_ < 0) {
            throw std::runtime_error{"cannot start " + command};
        }
        if (pid_ == 0) {
            dup2(ends[1], STDOUT_FILENO);
            execl("/bin/sh", "sh", "-c", ("exec env LD_PRELOAD='" PROBE "' " + command).c_str(), nullptr);
            _exit(1);
        }
        close(ends[1]);
        frames_ = ends[0];
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() {
        kill(pid_, SIGKILL);
        waitpid(pid_, nullptr, 0);
        close(frames_);
    }

    void await_frame() const {
        if (char byte = 0; read(frames_, &byte, 1) != 1) {
            throw std::runtime_error{"it ended with no frame"};
        }
    }
    /// Since this was last asked.
    [[nodiscard]] long frames() const {
        std::array<char, 65'536> bytes{};
        fcntl(frames_, F_SETFL, O_NONBLOCK);
        return std::max(0L, read(frames_, bytes.data(), bytes.size()));
    }
    [[nodiscard]] double peak_megabytes() const {
        std::ifstream status{fmt::format("/proc/{}/status", pid_)};
        double kilobytes = 0;
        for (std::string word; status >> word && word != "VmHWM:";) {
        }
        status >> kilobytes;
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
    int frames_ = 0;
};

void time_start_on(const std::string& settings) {
    using namespace std::chrono_literals;
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / fmt::format("undergleam-bench-{}", getpid());
    const std::string game = fmt::format("{} '{}' --data-dir '{}'", settings, GAME, folder.string());
    const std::array<std::string, 2> commands{settings + " '" EMPTY_WINDOW "'", game};
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round < 21; ++round) {
        for (std::size_t who = 0; who < 2; ++who) {
            std::optional<Child> child;
            times.at(who).push_back(seconds_of([&] { child.emplace(commands.at(who)).await_frame(); }));
        }
    }
    const double theirs = percentile(times[0], 50) * 1e3;
    const double ours = percentile(times[1], 50) * 1e3;
    fmt::print("\nWith {}\nStart to first frame: {:.0f} ms, and an empty window {:.0f} ms; a ratio of {:.2f}\n",
               settings, ours, theirs, ours / theirs);

    const Child empty{commands[0]};
    const Child playing{game + " --seed 1"};
    std::this_thread::sleep_for(11s);
    const long before = playing.frames();
    const double used = playing.cpu_seconds();
    std::this_thread::sleep_for(10s);
    fmt::print("Peak memory in play: {:.0f} MB, and an empty window {:.0f} MB; {:.0f} MB more\n"
               "Left alone: {} frames in the first 11 s, then {} in 10 s, with {:.2f}% of a core\n",
               playing.peak_megabytes(), empty.peak_megabytes(), playing.peak_megabytes() - empty.peak_megabytes(),
               before, playing.frames(), (playing.cpu_seconds() - used) * 10);
    std::filesystem::remove_all(folder);
}

} // namespace

void time_start() {
    time_start_on("SDL_RENDER_DRIVER=opengl");
    time_start_on("SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0");
}

} // namespace bench
