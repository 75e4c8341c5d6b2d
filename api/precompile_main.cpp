// Build step: precompile RULES_FOLDER OUTPUT_FOLDER. Checks the catalogue, and writes it and its
// prefilter as tables, with the source file that links them in.
#include <fmt/format.h>

#include <fstream>

#include "model/error.h"
#include "parsers/text/cues.h"
#include "rules/catalog.h"
#include "rules/loader.h"
#include "rules/table.h"

namespace {

void write_file(const std::string& path, const std::string& bytes) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes << std::flush)) throw culprit::Error(path, "cannot be written");
}

// The hash makes the source change with the table, which ccache cannot see into.
std::string embed(const std::string& folder, const std::string& name, const std::string& bytes) {
  const auto path = fmt::format("{}/{}.table", folder, name);
  write_file(path, bytes);
  return fmt::format(
      R"(asm(".pushsection .rodata\nculprit_{0}_{2:x}: .incbin \"{1}\"\n.popsection");
extern "C" const char culprit_{0}_{2:x}[] __attribute__((visibility("hidden")));
std::string_view culprit::built_in_{0}() {{ return {{culprit_{0}_{2:x}, {3}}}; }}
)",
      name, path, culprit::hash_text(bytes), bytes.size());
}

}  // namespace

int main(int argc, char** argv) try {
  using namespace culprit;
  if (argc != 3) throw Error("precompile", "expected a rules folder and an output folder");
  const std::string rules_folder = argv[1];
  const std::string out = argv[2];
  RuleSet rules{.causes = load_causes(rules_folder + "/causes.yaml")};
  load_rules(rules_folder + "/catalog", rules);
  load_rules(rules_folder + "/known-issues", rules);
  const auto table = to_table(without_examples(rules));
  const auto whole_table = to_table(rules);
  const Prefilter prefilter(all_literals(Catalog(std::move(rules), nullptr)));
  write_file(out + "/tables.cpp", "#include \"api/tables.h\"\n" + embed(out, "rules", table) +
                                      embed(out, "rules_with_examples", whole_table) +
                                      embed(out, "prefilter", prefilter.serialized()));
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
