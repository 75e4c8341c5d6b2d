// Sources of bytes that are read once, front to back, because a pipe allows no more.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace culprit {

/// Part of an open, regular file. Threads may read it at the same time.
struct FileRange {
  int descriptor = -1;
  std::uint64_t inode = 0;
  std::uint64_t start = 0;
  std::uint64_t size = 0;

  /// `offset` counts from the start. Gives fewer bytes only if the file has shrunk. Throws Error.
  std::size_t read(std::uint64_t offset, char* out, std::size_t count) const;
};

class ByteStream {
 public:
  virtual ~ByteStream() = default;

  /// Fills `out`; gives fewer than `size` bytes only at the end. A fault ends the stream.
  std::size_t read(char* out, std::size_t size);

  /// The next bytes, which stay unread.
  std::string_view peek(std::size_t size);
  void skip(std::size_t peeked) { skipped_ += peeked; }

  /// The descriptor of the file, if the stream gives its bytes unchanged; otherwise -1.
  [[nodiscard]] virtual int descriptor() const { return -1; }

  /// What is still unread, if it lies in a regular file as it is. The stream is then at its end, and the
  /// range lasts as long as the stream.
  std::optional<FileRange> take_rest_of_file();

  /// Why the stream ended early; empty if it did not.
  [[nodiscard]] const std::string& fault() const { return fault_; }

 protected:
  /// Gives 0 at the end. May throw Error.
  virtual std::size_t read_some(char* out, std::size_t size) = 0;

 private:
  std::size_t fill(char* out, std::size_t size);

  std::string ahead_;
  std::size_t skipped_ = 0;  // of ahead_
  std::string fault_;
  bool ended_ = false;
};

using Stream = std::unique_ptr<ByteStream>;

/// "-" is standard input. Throws Error.
Stream open_file(const std::string& path);
Stream open_text(std::string text);
Stream decode_utf16(Stream bytes, bool big_endian);

/// All that is left of a stream, or all of a file. A fault throws Error.
std::string read_all(ByteStream& bytes, const std::string& name);
std::string load_file(const std::string& path);

}  // namespace culprit
