#include "parsers/text/nccl_line.h"

#include <charconv>

#include "model/notation.h"
#include "parsers/text/grammar.h"

namespace culprit {
namespace {

using namespace grammar;
using View = std::string_view;

constexpr View kAfterOp = ": opCount ";

const auto colon = -x3::lit(' ') >> ':' >> ' ';  // The blank before it comes and goes between releases.
const auto pointer_into = [](std::uint64_t& target) { return "0x" >> hex64[into(target)]; };

template <int Base, class Number>
[[gnu::flatten]] bool eat_number(View& text, Number& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, Base);
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return error == std::errc{};
}

bool eat_word(View& text) {
  return !eat_while(text, [](char c) { return c != ' '; }).empty();
}

// Parsed by hand: a trace has gigabytes of these lines, and a grammar is three times slower.
std::optional<NcclCall> parse_call(View text) {
  NcclCall call{.op = eat_while(text, is_alnum)};
  const bool whole = eat(text, kAfterOp) && eat_number<16>(text, call.op_count) && eat(text, " sendbuff ") &&
                     eat_word(text) && eat(text, " recvbuff ") && eat_word(text) &&
                     (!eat(text, " acc ") || eat_word(text)) && eat(text, " count ") &&
                     eat_number<10>(text, call.count) && eat(text, " datatype ") &&
                     eat_number<10>(text, call.type) && eat(text, " op ") && eat_word(text) &&
                     eat(text, " root ") && eat_number<10>(text, call.root) && eat(text, " comm 0x") &&
                     eat_number<16>(text, call.pointer) && eat(text, " ");
  if (const int size = eat(text, "[nranks=") ? eat_int(text) : kUnknown; eat(text, "]")) call.size = size;
  if (!whole || call.type < 0 || call.size >= kMostRanks) return std::nullopt;
  return call;
}

std::optional<NcclInit> parse_init(View message) {
  NcclInit init;
  // A number counts only with the blank after it: the process may have been killed in mid-line.
  const auto head = x3::seek["comm " >> pointer_into(init.pointer)] >> " rank " >> small[into(init.rank)] >>
                    (x3::lit(" nranks ") | " nRanks ") >> small[into(init.size)] >> (' ' | x3::eoi);
  if (!take(message, head) || init.rank >= init.size || init.size >= kMostRanks) return std::nullopt;
  if (message.empty() && init.size > 9) return std::nullopt;
  std::uint64_t number = 0;
  if (starts(after(message, "busId "), hex64[into(number)] >> ' ')) init.bus_id = number;
  if (starts(after(message, "commId "), pointer_into(number) >> ' ')) init.id = number;
  init.split = contains(message, "parent ");
  init.complete = contains(message, "Init COMPLETE");
  return init;
}

// "[0]eth0:10.0.0.1<0> [1]..." or "[0]mlx5_0:1/IB [1]mlx5_1:1/RoCE [RO]; OOB eth0:10.0.0.1<0>".
std::vector<NcclInterface> parse_interfaces(View use, View list) {
  std::vector<NcclInterface> interfaces;
  NcclInterface found{.use = use};
  const auto index = *x3::lit(' ') >> -('[' >> small >> ']');
  const auto name = text(until(x3::lit(':') | ' '), found.name) >> ':';
  const auto socket =
      index >> name >> text(until(x3::lit('<') | ' '), found.address) >> ('<' >> small >> '>');
  const auto adapter = index >> name >> small >> '/' >>
                       text(until(x3::lit(' ') | '/' | ';'), found.address) >>
                       -('/' >> x3::omit[until(x3::lit(' ') | ';')]);
  while (use == "rdma" ? take(list, adapter) : take(list, socket)) interfaces.push_back(found);
  found.use = "oob";
  if (starts(after(list, "OOB "), socket)) interfaces.push_back(found);
  return interfaces;
}

void parse_info(NcclLine& line) {
  const View message = line.message;
  View rest = message;
  View name;
  int rank = kUnknown;
  if (starts_with_any(message, {"Channel ", "Ring "})) {
    // The process that prints the line is the sender, unless the line is marked "[receive]".
    const auto end = [&](int& target) { return small[into(target)] >> -('[' >> hex64 >> ']'); };
    int other = kUnknown;
    if (starts(after(message, " : "), end(rank) >> " -> " >> end(other))) {
      line.fact = NcclRankHint{contains(message, "[receive]") ? other : rank};
    }
  } else if (auto call = parse_call(message)) {
    line.fact = *call;
  } else if (take(rest, "Bootstrap" >> colon >> "Using ")) {
    line.fact = parse_interfaces("bootstrap", rest);
  } else if (take(rest, "NET/Socket" >> colon >> "Using ") ||
             take(rest, "NET" >> colon >> "Using interface ")) {
    line.fact = parse_interfaces("socket", rest);
  } else if (take(rest, "NET/IB" >> colon >> "Using ")) {
    line.fact = parse_interfaces("rdma", rest);
  } else if (eat(rest, "Using network ")) {
    // A line that a full buffer cut off goes on with the tail of another one.
    if (const auto net = trim(rest); !contains(net, " ") || net == "AWS Libfabric")
      line.fact = NcclValue{"transport", "", net};
  } else if (eat(rest, "NCCL version ")) {
    line.fact =
        NcclValue{"version.", "nccl", eat_while(rest, [](char c) { return is_digit(c) || c == '.'; })};
  } else if (eat(rest, "cudaDriverVersion ")) {
    line.fact = NcclValue{"version.", "cuda_driver", eat_while(rest, is_digit)};
  } else if (take(rest, text(until(' '), name) >> " set by environment to ")) {
    rest = trim(rest);
    if (rest.ends_with('.')) rest.remove_suffix(1);  // Numbers are printed with a full stop.
    line.fact = NcclValue{"setting.", name, rest};
  } else if (take(rest, text(until(' '), name) >> " set to ") && name.starts_with("NCCL_")) {
    line.fact = NcclValue{"setting.", name, trim(rest)};  // NCCL_IB_HCA is printed only in this way.
  } else if (starts(message, x3::omit[until(':')] >> ':' >> small >> -(" (" >> x3::omit[until(')')] >> ')') >>
                                 " -> ")) {
    line.fact = NcclTrail{message};
  } else if (contains(message, "comm 0x")) {
    if (auto init = parse_init(message)) line.fact = *init;
  }
}

}  // namespace

NcclLine parse_nccl_origin(View text) {
  NcclLine line{.host = before(text, ":")};
  text.remove_prefix(line.host.size() + 1);
  line.pid = eat_int(text);
  if (eat(text, ":") && eat_int(text) != kUnknown && eat(text, " [")) eat_number<10>(text, line.device);
  return line;
}

std::size_t nccl_prefix_start(View line, std::size_t marker) {
  constexpr std::size_t kLongestLocation = 200;
  const auto head = line.substr(0, marker);
  const auto device = head.rfind(" [");
  if (device == npos || marker - device > kLongestLocation) return npos;
  auto at = device;
  for (int field = 0; field < 2; ++field) {
    const auto end = at;
    while (at > 0 && is_digit(head[at - 1])) --at;
    if (at == end || at == 0 || head[--at] != ':') return npos;
  }
  const auto host_end = at;
  while (at > 0 && is_host_char(head[at - 1]) && head[at - 1] != '.') --at;  // NCCL cuts the name at a dot.
  return at == host_end ? npos : at;
}

std::optional<NcclLine> parse_nccl_line(View text_of_line) {
  constexpr View kWord = "NCCL ";  // Searching from the blank before it would stop at every blank.
  for (auto word = text_of_line.find(kWord, 1); word != npos; word = text_of_line.find(kWord, word + 1)) {
    const auto marker = word - 1;
    if (text_of_line[marker] != ' ') continue;
    auto message = text_of_line.substr(word + kWord.size());
    const bool warning = eat(message, "WARN ");
    if (!warning && !eat(message, "INFO ") && !eat(message, "TRACE ")) continue;
    const auto start = nccl_prefix_start(text_of_line, marker);
    NcclLine line = start == npos ? NcclLine{} : parse_nccl_origin(text_of_line.substr(start));
    line.warning = warning;
    line.message = message;
    if (int rank = kUnknown; !warning) {
      parse_info(line);
    } else if (starts(line.message, "[Proxy Service " >> small[into(rank)] >> ']')) {
      line.fact = NcclRankHint{rank};
    }
    return line;
  }
  return std::nullopt;
}

NcclLayout::NcclLayout(View example) {
  const auto line = parse_nccl_line(example);
  if (!line || line->warning || line->pid == kUnknown) return;
  origin_ = static_cast<std::uint32_t>(line->host.data() - example.data());
  message_ = static_cast<std::uint32_t>(line->message.data() - example.data());
  origin_size_ =
      static_cast<std::uint32_t>(example.rfind(" NCCL ", message_ - View(" NCCL INFO ").size())) - origin_;
  if (std::holds_alternative<NcclRankHint>(line->fact)) says = Says::rank;
  // Whether a line about a communicator makes sense depends on how its numbers compare.
  if (std::holds_alternative<std::monostate>(line->fact) && !contains(line->message, "comm "))
    says = Says::nothing;
  if (const auto* call = std::get_if<NcclCall>(&line->fact)) {
    const auto end_of = [&](View name) {
      return static_cast<std::uint16_t>(line->message.find(name) + name.size());
    };
    call_ = {end_of(kAfterOp),     end_of(" count "),
             end_of(" datatype "), end_of(" root "),
             end_of(" comm 0x"),   call->size == kUnknown ? std::uint16_t{0} : end_of("[nranks=")};
  }
}

void NcclLayout::read_message(View text, NcclLine& line) const {
  const View message = line.message = text.substr(message_);
  if (call_.op_count == 0) return parse_info(line);
  auto& call = line.fact.emplace<NcclCall>();
  call.op = message.substr(0, call_.op_count - kAfterOp.size());
  View field;
  const bool in_range = eat_number<16>(field = message.substr(call_.op_count), call.op_count) &&
                        eat_number<10>(field = message.substr(call_.count), call.count) &&
                        eat_number<10>(field = message.substr(call_.type), call.type) &&
                        eat_number<10>(field = message.substr(call_.root), call.root) &&
                        eat_number<16>(field = message.substr(call_.pointer), call.pointer);
  if (call_.size != 0) call.size = leading_int(message.substr(call_.size));
  if (in_range && call.size < kMostRanks) return;
  line.fact = {};
  parse_info(line);
}

}  // namespace culprit
