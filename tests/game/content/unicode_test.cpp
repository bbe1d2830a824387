#include "game/content/unicode.hpp"

#include <gtest/gtest.h>

namespace game::content {
namespace {

using namespace std::string_literals;

TEST(Unicode, ReadsTextFilesInUtf8AndUtf16) {
    EXPECT_EQ(text_file_to_utf8("\xEF\xBB\xBFя/😀"), "я/😀");
    EXPECT_EQ(text_file_to_utf8("\xFF\xFE\x4F\x04/\0/\0\x3D\xD8\x00\xDE"s), "я//😀");
    EXPECT_EQ(text_file_to_utf8("\xFE\xFF\x04\x4F\0\\\xD8\x3D\xDE\x00"s), "я\\😀");
}

TEST(Unicode, RefusesDamagedUtf16) {
    EXPECT_EQ(text_file_to_utf8("\xFF\xFE\x3D\xD8x\0"s), std::nullopt);
    EXPECT_EQ(text_file_to_utf8("\xFF\xFEx\0y"s), std::nullopt);
}

TEST(Unicode, ReplacesOverlongFormsAndSurrogates) {
    EXPECT_EQ(decode_utf8("x\xC0\xAFy"), U"x\uFFFD\uFFFDy");
    EXPECT_EQ(decode_utf8("\xED\xA0\x80"), U"\uFFFD\uFFFD\uFFFD");
}

TEST(Unicode, ChangesTheCaseOfAnyAlphabet) {
    EXPECT_EQ(to_lower("ŁÓDŹ Ґ"), "łódź ґ");
    EXPECT_EQ(to_title_case(U'ž'), U'Ž');
}

} // namespace
} // namespace game::content
