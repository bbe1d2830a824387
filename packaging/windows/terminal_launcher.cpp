// The source of undergleam.com. A Windows terminal does not wait for a program with a window, so it would mix its
// own prompt with the game's output, and lose the exit status. The terminal prefers a .com file to the .exe of the
// same name. This console program starts undergleam.exe with the same arguments and streams, and waits for it.

#include <windows.h>

#include <cstdio>
#include <string>

int main() {
    std::wstring program(UNICODE_STRING_MAX_CHARS, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), UNICODE_STRING_MAX_CHARS));
    program.replace(program.size() - 3, 3, L"exe");

    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    startup.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    const UINT input_code_page = GetConsoleCP();
    const UINT output_code_page = GetConsoleOutputCP();
    PROCESS_INFORMATION game{};
    if (CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                       &game) == FALSE) {
        std::fputs("undergleam: cannot start undergleam.exe, which must be in the same folder\n", stderr);
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    // The game switches the terminal to UTF-8.
    SetConsoleCP(input_code_page);
    SetConsoleOutputCP(output_code_page);
    return static_cast<int>(status);
}
