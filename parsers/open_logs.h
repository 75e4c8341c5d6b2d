#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "parsers/input/byte_stream.h"

namespace culprit {

class LogAssembler;

/// Remembers how far plain files have been read, so that the next reading takes only what they have gained.
class OpenLogs {
 public:
  struct Log {
    std::shared_ptr<LogAssembler> assembler;  // null: the file is new, or was written over
    std::uint64_t offset = 0;                 // up to which it has been read for good
  };

  Log take(const std::string& name, const FileRange& file);
  void keep(const std::string& name, const FileRange& file, Log log);

 private:
  struct Kept {
    Log log;
    std::uint64_t fingerprint = 0;
  };

  std::map<std::pair<std::string, std::uint64_t>, Kept> logs_;  // by name and inode
  std::mutex mutex_;
};

}  // namespace culprit
