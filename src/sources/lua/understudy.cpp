#include "sources/lua/understudy.hpp"

#include <chrono>

#include "base/limits.hpp"

namespace decant {
namespace {

constexpr std::size_t most_run_bytes = 16 * limits::mebibyte;
// In a narrow space runs come so fast that sleeping between them would take the gain.
constexpr std::chrono::microseconds wakeful(200);

LuaOptions with_print(LuaOptions options, decltype(LuaOptions::print) print) {
  options.print = std::move(print);
  return options;
}

}  // namespace

Understudy::Understudy(Source source, LuaOptions options, Script& lead, MoveTable& moves)
    : lead_(lead),
      lead_moves_(moves),
      script_(source.name, with_print(std::move(options), [this](std::string_view) { has_printed_ = true; }),
              moves_),
      thread_([this, file = std::move(source)] { serve(file); }) {}

Understudy::~Understudy() {
  is_awaited_ = true;
  phase_ = Phase::dismissed;
  phase_.notify_all();
  script_.interrupt();
  thread_.join();
}

bool Understudy::change(Phase from, Phase to) {
  const bool is_changed = phase_.compare_exchange_strong(from, to);
  phase_.notify_all();
  return is_changed;
}

void Understudy::wait_out(Phase phase) const {
  const auto until = std::chrono::steady_clock::now() + wakeful;
  while (phase_.load() == phase && std::chrono::steady_clock::now() < until) std::this_thread::yield();
  phase_.wait(phase);
}

void Understudy::serve(const Source& source) {
  try {
    script_.load(source.text, [](lua_State*) {});
    has_printed_ = false;
    change(Phase::loading, Phase::resting);
    for (; phase_.load() != Phase::dismissed && !has_failed(); wait_out(Phase::resting))
      if (change(Phase::offered, Phase::working)) work();
  } catch (const std::exception&) {  // the lead meets the same fault itself, or has the memory
    if (!change(Phase::loading, Phase::failed)) change(Phase::working, Phase::failed);
  }
}

void Understudy::work() {
  const std::size_t names = script_.codec.names();
  try {
    while (work_.ends.size() < work_.states.size() && !is_awaited_.load(std::memory_order_relaxed) &&
           work_.listed.bytes() < most_run_bytes) {
      script_.list_moves(work_.states[work_.ends.size()], work_.listed);
      work_.ends.push_back(work_.listed.size());
    }
  } catch (const Error&) {
    work_.fault = std::current_exception();
  }
  // The lead may number a new key otherwise, and its bytes would then differ.
  const bool has_new_names = script_.codec.names() != names;
  if (has_new_names) work_.ends.clear();
  const bool is_sound = !has_printed_ && (work_.fault ? !has_new_names : script_.is_as_loaded());
  change(Phase::working, is_sound ? Phase::resting : Phase::failed);
}

void Understudy::begin(std::vector<FormedState> states) {
  script_.share_names(lead_);
  first_state_ = states.front().state.data();
  work_.states = std::move(states);
  work_.listed.clear();
  work_.ends.clear();
  is_awaited_ = false;
  change(Phase::resting, Phase::offered);
}

// The lead waits for one state at most, and does the rest of the run itself.
void Understudy::collect() {
  is_awaited_ = true;
  const bool is_lead_sound = lead_.is_as_loaded();
  if (!is_lead_sound) script_.interrupt();
  if (!change(Phase::offered, Phase::resting)) wait_out(Phase::working);
  if (!is_lead_sound) change(Phase::resting, Phase::failed);
  if (has_failed()) return;
  std::swap(done_, work_);
  first_state_ = nullptr;
  taken_ = 0;
  while (named_.size() < moves_.size()) named_.push_back({moves_[static_cast<MoveId>(named_.size())]});
}

bool Understudy::has_next(State state) {
  if (state.data() == first_state_) collect();
  if (untaken() == 0 && done_.fault) std::rethrow_exception(done_.fault);
  return untaken() != 0;
}

MoveId Understudy::lead_move(MoveId own) {
  auto& [move, in_lead] = named_[own];
  if (in_lead == no_move) in_lead = lead_moves_.intern(move.name, move.cost);
  return in_lead;
}

}  // namespace decant
