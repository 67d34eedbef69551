#include "core/text_encoding.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/error.hpp"
#include "core/letters.hpp"
#include "core/text.hpp"

namespace vedette {
namespace {

// iconv's name for each encoding, and people's other names for it. As in a browser, Latin-1 means Windows-1252.
constexpr auto kEncodingNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"UTF-8", "utf-8-sig utf-8-bom unicode-1-1-utf-8 unicode20utf8 x-unicode20utf8 cp65001"},
    {"UTF-16", "unicode ucs-2 csunicode iso-10646-ucs-2"},
    {"UTF-16LE", "unicodefeff"},
    {"UTF-16BE", "unicodefffe"},
    {"UTF-32", ""},
    {"UTF-32LE", ""},
    {"UTF-32BE", ""},
    {"CP874", "windows-874 dos-874 iso-8859-11 tis-620"},
    {"CP1250", "windows-1250 x-cp1250"},
    {"CP1251", "windows-1251 x-cp1251"},
    {"CP1252",
     "windows-1252 x-cp1252 iso-8859-1 latin1 l1 csisolatin1 iso-ir-100 cp819 ibm819 ascii us-ascii ansi_x3.4-1968"},
    {"CP1253", "windows-1253 x-cp1253"},
    {"CP1254", "windows-1254 x-cp1254 iso-8859-9 latin5 l5 csisolatin5 iso-ir-148"},
    {"CP1255", "windows-1255 x-cp1255"},
    {"CP1256", "windows-1256 x-cp1256"},
    {"CP1257", "windows-1257 x-cp1257"},
    {"CP1258", "windows-1258 x-cp1258"},
    {"ISO-8859-2", "latin2 l2 csisolatin2 iso-ir-101"},
    {"ISO-8859-3", "latin3 l3 csisolatin3 iso-ir-109"},
    {"ISO-8859-4", "latin4 l4 csisolatin4 iso-ir-110"},
    {"ISO-8859-5", "cyrillic csisolatincyrillic iso-ir-144"},
    {"ISO-8859-6",
     "arabic asmo-708 ecma-114 csisolatinarabic iso-ir-127 iso-8859-6-e iso-8859-6-i csiso88596e csiso88596i"},
    {"ISO-8859-7", "greek greek8 ecma-118 elot_928 sun_eu_greek csisolatingreek iso-ir-126"},
    {"ISO-8859-8",
     "hebrew visual logical csisolatinhebrew iso-ir-138 iso-8859-8-e iso-8859-8-i csiso88598e csiso88598i"},
    {"ISO-8859-10", "latin6 l6 csisolatin6 iso-ir-157"},
    {"ISO-8859-13", "latin7"},
    {"ISO-8859-14", "latin8"},
    {"ISO-8859-15", "latin9 l9 csisolatin9"},
    {"ISO-8859-16", "latin10"},
    {"MACINTOSH", "mac mac-roman x-mac-roman csmacintosh"},
    {"MAC-CYRILLIC", "x-mac-cyrillic x-mac-ukrainian"},
    {"MAC-CENTRALEUROPE", "mac-latin2 x-mac-ce"},
    {"KOI8-R", "koi koi8 cskoi8r"},
    {"KOI8-U", "koi8-ru"},
    {"CP437", "ibm437"},
    {"CP850", "ibm850"},
    {"CP852", "ibm852"},
    {"CP866", "ibm866 866 csibm866"},
    {"GB18030", "gbk x-gbk cp936 gb2312 gb_2312-80 chinese csgb2312 csiso58gb231280 iso-ir-58"},
    {"BIG5-HKSCS", "big5 cn-big5 csbig5 x-x-big5"},
    {"EUC-JP", "x-euc-jp cseucpkdfmtjapanese"},
    {"ISO-2022-JP", "csiso2022jp"},
    {"CP932", "shift_jis sjis x-sjis windows-31j ms932 ms_kanji csshiftjis"},
    {"CP949", "euc-kr windows-949 korean ks_c_5601-1987 ks_c_5601-1989 ksc5601 cseuckr csksc56011987 iso-ir-149"},
});

constexpr auto kUsualEncodings =
    std::to_array<std::string_view>({"windows-1252", "windows-1250", "macintosh", "utf-16"});

// Without its punctuation, or the year of `iso_8859-1:1987`.
std::string bare_name(std::string_view name) {
  std::string bare = lower_case(name.substr(0, name.find(':')));
  std::erase_if(bare, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
  return bare;
}

std::string iconv_name(std::string_view name) {
  static const auto known = [] {
    std::map<std::string, std::string_view> names;
    for (const auto& [own, others] : kEncodingNames) {
      names[bare_name(own)] = own;
      for (const std::string_view other : split_words(others)) names[bare_name(other)] = own;
    }
    return names;
  }();
  const auto found = known.find(bare_name(name));
  if (found == known.end())
    throw ProblemError(Phrase("unknown-encoding", {{"name", name}, {"usual", kUsualEncodings}}));
  return std::string(found->second);
}

SourceLocation end_of(std::string_view text) {
  const std::string_view last_line = text.substr(text.rfind('\n') + 1);
  return {static_cast<int>(std::ranges::count(text, '\n')) + 1, static_cast<int>(count_letters(last_line)) + 1};
}

}  // namespace

void require_known_encoding(std::string_view name) { iconv_name(name); }

std::string decode_text(std::string_view bytes, const TextEncoding& encoding) {
  const std::string name = iconv_name(encoding.name);
  const auto refusal = [&](SourceLocation at, const Phrase& remedy) {
    return ProblemError(Phrase("encoding", {{"name", name == "UTF-8" ? name : encoding.name}, {"remedy", remedy}}), at);
  };
  // An 8-bit encoding would take a byte order mark for letters, and garble what follows.
  const bool wide = name.starts_with("UTF-16") || name.starts_with("UTF-32");
  const bool marked_wide = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
  const bool marked_narrow = bytes.starts_with(kByteOrderMark);
  if ((marked_wide && !wide) || (marked_narrow && name != "UTF-8")) {
    throw refusal(
        {}, Phrase("encoding.marked", {{"marked", marked_wide ? "utf-16" : "utf-8"}, {"option", encoding.option}}));
  }
  std::string text;
  const bool whole = convert_to_utf8(std::string(bytes), name, text);
  // No text has zeros, but UTF-16 that is read a byte at a time does. U+FFFE is a mark read the wrong way round.
  const std::size_t end = text.starts_with("\xef\xbf\xbe") ? 0 : text.find('\0');
  if (whole && end == std::string::npos) return normalise_text(text);
  throw refusal(end_of(normalise_text(text.substr(0, end))),
                Phrase("encoding.name-it", {{"option", encoding.option}, {"usual", kUsualEncodings}}));
}

std::string read_text_file(const std::string& path, std::size_t most_bytes, const TextEncoding& encoding) {
  try {
    return decode_text(read_file(path, most_bytes), encoding);
  } catch (const ProblemError& error) {
    throw BadInput(line_of(path, error.problem()));
  }
}

}  // namespace vedette
