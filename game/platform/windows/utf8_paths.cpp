// Makes `std::filesystem::path` read a narrow string as UTF-8. MinGW's library writes paths as UTF-8, but reads
// them with the `codecvt` of the "C" locale, which takes each byte as one character. The linker's option --wrap, in
// packaging/windows/windows.cmake, sends the calls of that `codecvt` here.

#include <codecvt>

namespace game {

std::codecvt_base::result
decode_path(const void* facet, std::mbstate_t& state, const char* first, const char* last, const char*& next,
            wchar_t* out_first, wchar_t* out_last,
            wchar_t*& out_next) asm("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

std::codecvt_base::result decode_path(const void* /*facet*/, std::mbstate_t& state, const char* first,
                                      const char* last, const char*& next, wchar_t* out_first, wchar_t* out_last,
                                      wchar_t*& out_next) {
    return std::codecvt_utf8_utf16<wchar_t>{}.in(state, first, last, next, out_first, out_last, out_next);
}

} // namespace game
