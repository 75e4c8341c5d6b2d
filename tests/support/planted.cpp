#include "tests/support/planted.h"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "model/strings.h"

namespace culprit {
namespace {

const std::string kSmall = "abcdefghijklmnopqrstuvwxyz";
const std::string kCapitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const std::string kDigits = "0123456789";
const std::string kBase62 = kSmall + kCapitals + kDigits;

std::vector<std::string> filled(std::string form, const std::string& name, const std::string& value) {
  boost::replace_all(form, "NAME", name);
  boost::replace_all(form, "VALUE", value);
  const auto lines = split(form, '\n');
  return {lines.begin(), lines.end()};
}

std::vector<std::string> wrapped(const std::vector<std::string>& lines, std::size_t width) {
  std::vector<std::string> pieces;
  for (const auto& line : lines) {
    for (std::size_t at = 0; at < line.size(); at += width) pieces.push_back(line.substr(at, width));
  }
  return pieces;
}

}  // namespace

std::string Planter::letters(std::string_view alphabet, std::size_t count) {
  std::string text;
  while (text.size() < count) text += alphabet[below(alphabet.size())];
  return text;
}

std::string Planter::syllables(std::size_t count) {
  std::string text;
  for (; count > 0; --count) text.append(letters("bdfghklmnprstvz", 1)).append(letters("aeiou", 1));
  return text;
}

std::string Planter::token() {
  switch (below(7)) {
    case 0: return "hf_" + letters(kSmall + kCapitals, 34);
    case 1: return one_of({"ghp_", "sk-proj-", "glpat-", "nvapi-", "xoxb-", "AIza"}) + letters(kBase62, 36);
    case 2: return "AKIA" + letters(kCapitals + "234567", 16);
    case 3: return letters("0123456789abcdef", 40);
    case 4: return letters(kBase62, 1) + letters(kBase62 + "+/", 39);
    case 5: return letters(kSmall + kDigits, 40);
    default: return letters(kBase62, 32 + below(40));
  }
}

Planted Planter::secret() {
  if (below(5) == 0) {
    const auto value = token();
    const auto form = one_of({"connecting with VALUE now", "VALUE", "headers={'X-Trace': 'VALUE'}",
                              "POST https://discord.com/api/webhooks/1190/VALUE failed once",
                              "GET https://b.example.org/a?x=1\\u0026X-Amz-Signature=VALUE\\u0026y=2",
                              "redirect=https%3A%2F%2Fexample.org%2Fcb%3Faccess_token%3DVALUE%26state%3D1",
                              "Authorization: Bearer VALUE"});
    return {filled(form, "", value), value};
  }
  const bool is_password = below(3) == 0;
  const auto name = is_password
                        ? one_of({"password", "DB_PASSWORD", "db_pass", "smtpPassword", "passphrase"})
                        : one_of({"api_key", "WANDB_API_KEY", "hf_token", "judge_key", "AZURE_KEY",
                                  "authToken", "client_secret", "credentials", "upload_token", "api_keys"});
  const bool has_blanks = is_password && below(2) == 0;
  std::string value = below(2) == 0
                          ? token()
                          : letters(kCapitals, 1) + syllables(4) + letters(kDigits, 2) + letters(kBase62, 3);
  if (has_blanks) value = fmt::format("{} {} {}", syllables(4), syllables(4), syllables(4));
  const auto form =
      one_of({"export NAME=\"VALUE\"", "+ NAME='VALUE'", "NAME=VALUE", "  NAME: VALUE", "NAME = 'VALUE'",
              "Namespace(lr=0.0003, output_dir='out', NAME='VALUE', seed=17)",
              "{\"lr\": 0.1, \"NAME\": \"VALUE\"}", "NAME=['VALUE', 'none']", "NAME:\n  - VALUE\nseed: 3",
              "NAME:\n  value: VALUE", "NAME: >-\n  VALUE", "python train.py --NAME 'VALUE' --lr 3e-4",
              "['train.py',\n '--NAME',\n 'VALUE']", "Step 4/9 : ENV NAME VALUE", "| NAME | VALUE |",
              "  NAME ........................ VALUE", "    - name: NAME\n      value: VALUE",
              "body='{\\\"NAME\\\": \\\"VALUE\\\"}'", "{'NAME':\n    'VALUE',\n 'seed': 3}"});
  return {filled(form, name, value), value};
}

Planted Planter::name() {
  const auto value = syllables(4) + one_of({"", "", "7", "x", ".k"});
  const auto form = one_of(
      {"Loading /gpfs/scratch/VALUE/run/config.yaml", "saved to /mnt/fs/VALUE/out/last.pt",
       "DATA=/data/VALUE", "cd /home/org/j/VALUE/code", "using /lustre/orion/csc12/scratch/VALUE/a.py",
       "HOME=/weka/VALUE", "Job <gpt> was submitted from host <login1> by user <VALUE> in cluster <main>",
       "User/Group: VALUE/staff", "   UserId=VALUE(50123) GroupId=users(100)", "    Job_Owner = VALUE@login2",
       "(base) VALUE@login1:~$ sbatch a.sh", "[VALUE@login1 run]$ ls", "wandb: Currently logged in as: VALUE",
       "wandb: View run at https://wandb.ai/VALUE/gpt/runs/1", "Namespace(wandb_entity='VALUE', seed=1)",
       "-rw-r--r-- 1 VALUE users 4096 Mar  1 10:00 a.txt",
       "JOBID PARTITION     NAME     USER ST\n 4711       gpu    train VALUE  R"});
  return {filled(form, "NAME", value), value, true};
}

std::vector<std::string> Planter::dress(std::vector<std::string> lines) {
  const auto each = [&](const std::string& head, const std::string& tail) {
    for (auto& line : lines) line.insert(0, head).append(tail);
  };
  // Only a single line is lengthened, to move the place where it breaks.
  const auto lengthen = [&](std::size_t width) {
    if (lines.size() == 1 && !starts_with_any(lines[0], {" ", "|"}))
      lines[0].insert(
          0, "INFO " + std::string(width - 8 - below(std::min(lines[0].size(), width - 8)), '.') + " ");
  };
  switch (below(6)) {
    case 0: each(one_of({"[rank0]: ", " 3: ", "[default0]:", "2025-03-01T10:00:00Z stderr F "}), ""); break;
    case 1: each("\x1b[32m", "\x1b[0m\r"); break;
    case 2: {
      const std::size_t width = below(2) == 0 ? 80 : 120;
      lengthen(width);
      return wrapped(lines, width);
    }
    case 3: {
      const std::size_t width = 60 + below(40);
      lengthen(width);
      lines = wrapped(lines, width);
      for (auto& line : lines) line.resize(width, ' ');
      each("│ ", " │");
      break;
    }
    default: break;
  }
  return lines;
}

}  // namespace culprit
