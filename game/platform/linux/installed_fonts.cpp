#include "game/platform/installed_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <array>
#include <memory>
#include <new>
#include <span>
#include <string_view>

namespace game {
namespace {

using FontSetPtr = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

/// Returns fontconfig's configuration, which lists the installed fonts. It is read on the first call.
FcConfig* font_config() {
    static const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config{FcInitLoadConfigAndFonts(),
                                                                              FcConfigDestroy};
    return config.get();
}

std::span<FcPattern*> fonts_in(const FcFontSet* set) {
    return set != nullptr ? std::span{set->fonts, static_cast<std::size_t>(set->nfont)} : std::span<FcPattern*>{};
}

std::string_view file_of(const FcPattern* font) {
    FcChar8* file = nullptr;
    return FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch ? reinterpret_cast<const char*>(file) : "";
}

/// Returns the installed fonts that pass the filter, sorted by how well they suit the kind and the language.
std::vector<InstalledFont> find_fonts(GenericFont kind, const std::string& language, auto filter) {
    constexpr std::array generic_names{"sans-serif", "serif:bold", "monospace:bold"};
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted{
        FcNameParse(reinterpret_cast<const FcChar8*>(generic_names.at(static_cast<std::size_t>(kind)))),
        FcPatternDestroy};
    const FontSetPtr candidates{FcFontSetCreate(), FcFontSetDestroy};
    if (!wanted || !candidates || font_config() == nullptr) {
        throw std::bad_alloc{};
    }
    for (FcPattern* font : fonts_in(FcConfigGetFonts(font_config(), FcSetSystem))) {
        if (filter(font)) {
            FcPatternReference(font);
            FcFontSetAdd(candidates.get(), font);
        }
    }
    FontSetPtr sorted{nullptr, FcFontSetDestroy};
    if (FcFontSet* set = candidates.get(); set->nfont > 1) {
        FcPatternAddString(wanted.get(), FC_LANG, reinterpret_cast<const FcChar8*>(language.c_str()));
        FcConfigSubstitute(font_config(), wanted.get(), FcMatchPattern);
        FcDefaultSubstitute(wanted.get());
        FcResult result{};
        sorted.reset(FcFontSetSort(font_config(), &set, 1, wanted.get(), FcFalse, nullptr, &result));
    }

    std::vector<InstalledFont> found;
    for (const FcPattern* font : fonts_in(sorted ? sorted.get() : candidates.get())) {
        // The high 16 bits of the index select a style of a variable font. The game draws only the default style.
        int index = 0;
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        found.push_back({file_of(font), index & 0xFFFF});
    }
    return found;
}

} // namespace

std::vector<InstalledFont> installed_fonts_named(const std::string& file_name, const std::string& language) {
    return find_fonts(GenericFont::sans_serif, language, [&](const FcPattern* font) {
        const std::string_view file = file_of(font);
        return file.substr(file.rfind('/') + 1) == file_name;
    });
}

std::vector<InstalledFont> installed_fonts_with(char32_t character, GenericFont kind, const std::string& language) {
    return find_fonts(kind, language, [&](const FcPattern* font) {
        FcCharSet* characters = nullptr;
        return FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
               FcCharSetHasChar(characters, character) == FcTrue;
    });
}

} // namespace game
