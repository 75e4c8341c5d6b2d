#include "parsers/text/prefilter.h"

#ifdef CULPRIT_VECTORSCAN
#include <hs.h>
#endif

#include <atomic>
#include <cstdlib>
#include <numeric>

#include "model/error.h"
#include "parsers/text/literal_search.h"

namespace culprit {

#ifdef CULPRIT_VECTORSCAN

struct Prefilter::Impl {
  std::unique_ptr<hs_database_t, Closer<hs_free_database>> database;
};

Prefilter::Prefilter(const std::vector<std::string>& literals, std::string_view compiled)
    : impl_(std::make_unique<Impl>()) {
  hs_database_t* database = nullptr;
  if (compiled.empty() ||
      hs_deserialize_database(compiled.data(), compiled.size(), &database) != HS_SUCCESS) {
    std::vector<const char*> texts;
    std::vector<std::size_t> sizes;
    for (const auto& literal : literals) {
      texts.push_back(literal.data());
      sizes.push_back(literal.size());
    }
    const std::vector<unsigned> flags(literals.size(), HS_FLAG_CASELESS);
    std::vector<unsigned> ids(literals.size());
    std::iota(ids.begin(), ids.end(), 0U);
    hs_compile_error_t* failure = nullptr;
    if (hs_compile_lit_multi(texts.data(), flags.data(), ids.data(), sizes.data(),
                             static_cast<unsigned>(ids.size()), HS_MODE_BLOCK, nullptr, &database,
                             &failure) != HS_SUCCESS) {
      const std::unique_ptr<hs_compile_error_t, Closer<hs_free_compile_error>> owner(failure);
      throw Error("the rules' literals", failure->message);
    }
  }
  impl_->database.reset(database);
}

std::string Prefilter::serialized() const {
  char* bytes = nullptr;
  std::size_t size = 0;
  if (hs_serialize_database(impl_->database.get(), &bytes, &size) != HS_SUCCESS) return {};
  const std::unique_ptr<char, decltype([](char* memory) { std::free(memory); })> owner(bytes);
  return {bytes, size};
}

struct Prefilter::Scanner::Impl {
  const hs_database_t* database = nullptr;
  std::unique_ptr<hs_scratch_t, Closer<hs_free_scratch>> scratch;
};

Prefilter::Scanner::Scanner(const Prefilter& prefilter) : impl_(std::make_unique<Impl>()) {
  impl_->database = prefilter.impl_->database.get();
  hs_scratch_t* scratch = nullptr;
  if (hs_alloc_scratch(impl_->database, &scratch) != HS_SUCCESS) throw std::bad_alloc();
  impl_->scratch.reset(scratch);
}

void Prefilter::Scanner::scan(std::string_view text, std::vector<Hit>& hits) {
  hits.clear();
  if (text.empty()) return;
  const auto on_hit = [](unsigned id, unsigned long long /*from*/, unsigned long long to, unsigned /*flags*/,
                         void* out) {
    static_cast<std::vector<Hit>*>(out)->push_back({id, static_cast<std::uint32_t>(to)});
    return 0;
  };
  if (hs_scan(impl_->database, text.data(), static_cast<unsigned>(text.size()), 0, impl_->scratch.get(),
              on_hit, &hits) != HS_SUCCESS) {
    throw Error("Vectorscan", "could not scan a block");
  }
}

#else

struct Prefilter::Impl {
  LiteralSearch search;
};

Prefilter::Prefilter(const std::vector<std::string>& literals, std::string_view /*compiled*/)
    : impl_(std::make_unique<Impl>(Impl{LiteralSearch(literals)})) {}

std::string Prefilter::serialized() const { return {}; }

struct Prefilter::Scanner::Impl {
  const LiteralSearch* search;
};

Prefilter::Scanner::Scanner(const Prefilter& prefilter)
    : impl_(std::make_unique<Impl>(Impl{&prefilter.impl_->search})) {}

void Prefilter::Scanner::scan(std::string_view text, std::vector<Hit>& hits) {
  impl_->search->scan(text, hits);
}

#endif

Prefilter::~Prefilter() = default;
Prefilter::Scanner::~Scanner() = default;

std::uint64_t Prefilter::next_id() {
  static std::atomic<std::uint64_t> count = 0;
  return ++count;
}

}  // namespace culprit
