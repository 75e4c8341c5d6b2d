#include "api/bug_report/tarball.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

#include "model/error.h"

namespace culprit {

std::string to_tarball(const std::vector<Member>& members, const char* level) {
  std::string out;
  const std::unique_ptr<archive, Closer<archive_write_free>> writer(archive_write_new());
  const auto check = [&](la_ssize_t status) {
    if (status < ARCHIVE_OK) throw Error("the bundle", "libarchive could not write it");
  };
  check(archive_write_add_filter_gzip(writer.get()));
  check(archive_write_set_filter_option(writer.get(), "gzip", "timestamp", nullptr));
  check(archive_write_set_filter_option(writer.get(), "gzip", "compression-level", level));
  check(archive_write_set_format_ustar(writer.get()));
  check(archive_write_set_bytes_in_last_block(writer.get(), 1));
  const auto append = [](archive* /*writer*/, void* to, const void* bytes, std::size_t size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
  };
  check(archive_write_open(writer.get(), &out, nullptr, append, nullptr));
  for (const Member& member : members) {
    const std::unique_ptr<archive_entry, Closer<archive_entry_free>> entry(archive_entry_new());
    archive_entry_set_pathname(entry.get(), member.name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644U);
    archive_entry_set_size(entry.get(), std::ssize(member.bytes));
    check(archive_write_header(writer.get(), entry.get()));
    check(archive_write_data(writer.get(), member.bytes.data(), member.bytes.size()));
  }
  check(archive_write_close(writer.get()));
  return out;
}

}  // namespace culprit
