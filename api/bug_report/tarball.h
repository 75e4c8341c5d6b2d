#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace culprit {

struct Member {
  std::string name;
  std::string_view bytes;
};

/// A .tar.gz whose headers name no user, group or time.
std::string to_tarball(const std::vector<Member>& members, const char* level);  // of gzip, from "1" to "9"

}  // namespace culprit
