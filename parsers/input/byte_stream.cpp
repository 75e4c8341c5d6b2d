#include "parsers/input/byte_stream.h"

#include <fcntl.h>
#include <iconv.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "model/error.h"

namespace culprit {
namespace {

std::string errno_text() { return std::generic_category().message(errno); }

// Plain reads rather than a mapping: a file that shrinks meanwhile must not raise SIGBUS.
class FileStream final : public ByteStream {
 public:
  explicit FileStream(const std::string& path)
      : path_(path), descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) throw Error(path, errno_text());
  }
  FileStream(const FileStream&) = delete;
  FileStream& operator=(const FileStream&) = delete;
  ~FileStream() override { close(descriptor_); }

  [[nodiscard]] int descriptor() const override { return descriptor_; }

 private:
  std::size_t read_some(char* out, std::size_t size) override {
    for (;;) {
      const auto got = ::read(descriptor_, out, size);
      if (got >= 0) return static_cast<std::size_t>(got);
      if (errno != EINTR) throw Error(path_, errno_text());
    }
  }

  std::string path_;
  int descriptor_;
};

class TextStream final : public ByteStream {
 public:
  explicit TextStream(std::string text) : text_(std::move(text)) {}

 private:
  std::size_t read_some(char* out, std::size_t size) override {
    const auto got = text_.copy(out, size, at_);
    at_ += got;
    return got;
  }

  std::string text_;
  std::size_t at_ = 0;
};

class Utf16Stream final : public ByteStream {
 public:
  Utf16Stream(Stream bytes, bool big_endian) : bytes_(std::move(bytes)) {
    auto* converter = iconv_open("UTF-8", big_endian ? "UTF-16BE" : "UTF-16LE");
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
      throw Error("UTF-16", "this system cannot decode UTF-16");
    converter_.reset(converter);
  }

 private:
  std::size_t read_some(char* out, std::size_t size) override {
    while (at_ == decoded_.size()) {
      if (!decode_more()) return 0;
    }
    const auto got = decoded_.copy(out, size, at_);
    at_ += got;
    return got;
  }

  bool decode_more() {
    constexpr std::size_t kChunk = 1U << 16U;
    std::string chunk(bytes_->peek(kChunk));
    if (chunk.size() < 2) {
      if (!bytes_->fault().empty()) throw Error("UTF-16", bytes_->fault());
      return false;
    }
    decoded_.resize(2 * kChunk);
    char* in = chunk.data();
    char* to = decoded_.data();
    std::size_t in_left = chunk.size();
    std::size_t room = decoded_.size();
    // Half of a surrogate pair is dropped.
    while (iconv(converter_.get(), &in, &in_left, &to, &room) != 0 && errno == EILSEQ && in_left >= 2) {
      in += 2;
      in_left -= 2;
    }
    decoded_.resize(decoded_.size() - room);
    at_ = 0;
    // No progress means that the text ends inside a pair.
    bytes_->skip(in_left == chunk.size() ? 2 : chunk.size() - in_left);
    return true;
  }

  Stream bytes_;
  std::unique_ptr<void, Closer<iconv_close>> converter_;
  std::string decoded_;
  std::size_t at_ = 0;
};

}  // namespace

std::size_t FileRange::read(std::uint64_t offset, char* out, std::size_t count) const {
  std::size_t filled = 0;
  while (filled < count) {
    const auto got =
        pread(descriptor, out + filled, count - filled, static_cast<off_t>(start + offset + filled));
    if (got == 0) break;
    if (got < 0 && errno != EINTR) throw Error("file", errno_text());
    filled += static_cast<std::size_t>(std::max<ssize_t>(got, 0));
  }
  return filled;
}

std::optional<FileRange> ByteStream::take_rest_of_file() {
  constexpr off_t kMadeUpSize = 4096;  // Files in /proc and /sys claim this size or none.
  struct stat status {};
  if (descriptor() < 0 || fstat(descriptor(), &status) != 0 || !S_ISREG(status.st_mode) || !fault_.empty())
    return std::nullopt;
  const off_t start = lseek(descriptor(), 0, SEEK_CUR) - static_cast<off_t>(ahead_.size() - skipped_);
  if (start < 0 || status.st_size - start <= kMadeUpSize) return std::nullopt;
  lseek(descriptor(), status.st_size, SEEK_SET);  // Others may share the offset of standard input.
  skipped_ = ahead_.size();
  ended_ = true;
  return FileRange{descriptor(), status.st_ino, static_cast<std::uint64_t>(start),
                   static_cast<std::uint64_t>(status.st_size - start)};
}

std::size_t ByteStream::fill(char* out, std::size_t size) {
  std::size_t filled = 0;
  try {
    while (filled < size && !ended_) {
      const auto got = read_some(out + filled, size - filled);
      ended_ = got == 0;
      filled += got;
    }
  } catch (const Error& error) {
    fault_ = error.reason;
    ended_ = true;
  }
  return filled;
}

std::size_t ByteStream::read(char* out, std::size_t size) {
  const auto held = ahead_.copy(out, size, skipped_);
  skip(held);
  return held + fill(out + held, size - held);
}

std::string_view ByteStream::peek(std::size_t size) {
  if (const auto held = ahead_.size() - skipped_; held < size && !ended_) {
    ahead_.erase(0, std::exchange(skipped_, 0));
    ahead_.resize(size);
    ahead_.resize(held + fill(ahead_.data() + held, size - held));
  }
  return std::string_view(ahead_).substr(skipped_, size);
}

Stream open_file(const std::string& path) { return std::make_unique<FileStream>(path); }
Stream open_text(std::string text) { return std::make_unique<TextStream>(std::move(text)); }
Stream decode_utf16(Stream bytes, bool big_endian) {
  return std::make_unique<Utf16Stream>(std::move(bytes), big_endian);
}

std::string read_all(ByteStream& bytes, const std::string& name) {
  std::string all;
  std::string buffer(std::size_t{1} << 16U, '\0');
  while (const auto got = bytes.read(buffer.data(), buffer.size())) all.append(buffer, 0, got);
  if (!bytes.fault().empty()) throw Error(name, bytes.fault());
  return all;
}

std::string load_file(const std::string& path) { return read_all(*open_file(path), path); }

}  // namespace culprit
