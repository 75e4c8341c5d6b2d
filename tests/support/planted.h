// Made-up secrets and names, in the forms and with the wrapping that logs give them.
#pragma once

#include <random>
#include <string>
#include <vector>

namespace culprit {

struct Planted {
  std::vector<std::string> lines;
  std::string value;
  bool is_name = false;
};

class Planter {
 public:
  explicit Planter(unsigned seed) : random_(seed) {}

  Planted secret();
  Planted name();

  /// Puts the lines under a launcher's prefix, in colour, through a terminal or in one of Rich's panels.
  std::vector<std::string> dress(std::vector<std::string> lines);

  std::size_t below(std::size_t count) { return random_() % count; }

 private:
  std::string one_of(const std::vector<std::string>& choices) { return choices[below(choices.size())]; }
  std::string letters(std::string_view alphabet, std::size_t count);
  std::string syllables(std::size_t count);
  std::string token();

  std::mt19937 random_;
};

}  // namespace culprit
