#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <pugixml.hpp>

#include "core/error.hpp"
#include "games/caricat/editor/tiled/libraries.hpp"

namespace vedette::caricat::editor {
namespace {

class Walker : public pugi::xml_tree_walker {
 public:
  Walker(std::string_view text, const std::function<void(int, XmlElement)>& take) : text_(text), take_(take) {}

  bool for_each(pugi::xml_node& node) override {
    if (node.type() != pugi::node_element) return true;
    XmlElement element{node.name(), line_at(node.offset_debug()), node.text().get()};
    for (const pugi::xml_attribute& given : node.attributes())
      element.attributes.emplace_back(given.name(), given.value());
    take_(depth(), std::move(element));
    return true;
  }

  // Asked in the file's order.
  int line_at(std::ptrdiff_t offset) {
    for (; counted_ < std::min(offset, std::ssize(text_)); ++counted_) line_ += text_[counted_] == '\n' ? 1 : 0;
    return line_;
  }

 private:
  std::string_view text_;
  const std::function<void(int, XmlElement)>& take_;
  std::ptrdiff_t counted_ = 0;
  int line_ = 1;
};

}  // namespace

void walk_xml(std::string_view text, const std::function<void(int depth, XmlElement)>& take) {
  pugi::xml_document document;
  Walker walker(text, take);
  const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    throw ProblemError(Phrase("tiled.not-xml", {{"detail", parsed.description()}}), {walker.line_at(parsed.offset)});
  }
  document.traverse(walker);
}

std::optional<std::string> unpack_zstd(std::string_view packed, std::size_t most_bytes) {
  std::string bytes(most_bytes, '\0');
  const std::size_t length = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
  if (ZSTD_isError(length) != 0) return std::nullopt;
  bytes.resize(length);
  return bytes;
}

std::optional<std::string> unpack_zlib_or_gzip(std::string packed, std::size_t most_bytes) {
  constexpr int kEitherHeader = 32;
  std::string bytes(most_bytes, '\0');
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                  .avail_out = static_cast<uInt>(bytes.size())};
  const bool whole =
      inflateInit2(&stream, MAX_WBITS + kEitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  bytes.resize(stream.total_out);
  inflateEnd(&stream);
  if (!whole) return std::nullopt;
  return bytes;
}

}  // namespace vedette::caricat::editor
