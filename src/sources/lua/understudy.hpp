#pragma once

#include <atomic>
#include <exception>
#include <thread>

#include "sources/lua/script.hpp"

namespace decant {

/// A second interpreter, which lists the moves of a run of waiting states on another core.
///
/// A puzzle may keep anything in a global, so the work counts only if the lead script is as loaded when it
/// comes to the run, and this one is when it has finished. The moves are then those that the lead would have
/// listed.
class Understudy {
 public:
  /// `lead` and `moves`, in which it names its own, must outlast it.
  Understudy(Source source, LuaOptions options, Script& lead, MoveTable& moves);
  Understudy(const Understudy&) = delete;
  Understudy& operator=(const Understudy&) = delete;
  ~Understudy();

  /// Whether it has loaded the puzzle, has no run in hand, and has met no fault.
  bool is_free() const { return phase_.load() == Phase::resting && first_state_ == nullptr && !done_.fault; }
  /// Whether the puzzle has proved to need one interpreter.
  bool has_failed() const { return phase_.load() == Phase::failed; }
  /// How many states, of a run that it has handed in, are still to be taken.
  std::size_t untaken() const { return done_.ends.size() - taken_; }

  /// The states must last, and be expanded in this order.
  void begin(std::vector<FormedState> states);

  /// Calls `add(move, next)` for each move from a state, if that is the next of a run and was done.
  /// Throws what listing its moves threw.
  template <class Add>
  bool take(State state, Add add) {
    if (!has_next(state)) return false;
    const std::size_t first = taken_ == 0 ? 0 : done_.ends[taken_ - 1];
    // As by the lead, all are named before any is added, since adding a hidden move names `tau`.
    for (std::size_t i = first; i < done_.ends[taken_]; ++i) lead_move(done_.listed.move(i));
    for (std::size_t i = first; i < done_.ends[taken_]; ++i)
      add(lead_move(done_.listed.move(i)), done_.listed.next(i));
    ++taken_;
    return true;
  }

 private:
  enum class Phase { loading, resting, offered, working, failed, dismissed };
  struct Run {
    std::vector<FormedState> states;
    MoveList listed;
    std::vector<std::size_t> ends;  // in `listed`, for each state that was done
    std::exception_ptr fault;       // at the state after those
  };
  struct NamedMove {
    Move move;
    MoveId in_lead = no_move;
  };

  // On its own thread.
  void serve(const Source& source);
  void work();
  // On the lead's.
  bool has_next(State state);
  void collect();
  MoveId lead_move(MoveId own);

  bool change(Phase from, Phase to);
  void wait_out(Phase phase) const;

  Script& lead_;
  MoveTable& lead_moves_;
  Run done_;
  std::size_t taken_ = 0;
  std::vector<NamedMove> named_;  // a copy of `moves_`, which may be growing

  // Cores that write to one cache line would slow each other.
  alignas(128) MoveTable moves_;
  Script script_;
  Run work_;
  bool has_printed_ = false;
  alignas(128) std::atomic<Phase> phase_ = Phase::loading;
  std::atomic<bool> is_awaited_ = false;
  const char* first_state_ = nullptr;  // of the run in hand, if there is one
  std::thread thread_;
};

}  // namespace decant
