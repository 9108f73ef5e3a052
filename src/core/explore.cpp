#include <algorithm>
#include <cstdlib>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "core/exclusions.hpp"
#include "core/numbering.hpp"
#include "core/storage.hpp"

namespace decant {
namespace {

constexpr StateId states_between_reports = 256;
constexpr std::uint64_t states_worth_huge_pages = 100'000;

}  // namespace

class Explorer final : public Successors {
 public:
  Explorer(std::unique_ptr<Model> model, const ExploreOptions& options)
      : options_(options),
        space_(std::move(model)),
        model_(*space_.model_),
        store_(space_.storage_->states),
        numbers_({&store_}),
        max_states_(std::min(options.max_states, limits::max_states)),
        exclusions_(model_, options),
        avoided_(space_.storage_->avoided),
        avoided_numbers_({&avoided_}) {}

  StateSpace run() && {
    prepare();
    add_starts();
    for (StateId state = 0; state < store_.size(); ++state) {
      expand(state);
      if (options_.progress && state % states_between_reports == 0) options_.progress(store_.size());
    }
    finish();
    return std::move(space_);
  }

  void add(MoveId move, State next) override {
    if (move != no_move && exclusions_.touch_moves()) {
      const std::optional<MoveId> admitted = exclusions_.admitted(move);
      if (!admitted) return;
      move = *admitted;
    }
    const std::size_t hash = std::hash<State>{}(next);
    if (const auto known = numbers_.find(next, hash)) return record(move, *known);
    const StateId state = admit(next);
    if (state == no_state) return;
    numbers_.insert(state, hash);
    record(move, state);
  }

  // Those of the layer that `depth` cuts off are not expanded, and lie at the end.
  std::size_t waiting() const override {
    const auto& depths = space_.depths_;
    const auto end = options_.depth ? std::ranges::lower_bound(depths, *options_.depth) : depths.end();
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(end - depths.begin() - expanding_ - 1, 0));
  }
  State upcoming(std::size_t later) const override {
    return later <= waiting() ? store_[static_cast<StateId>(expanding_ + later)] : State();
  }

 private:
  struct SameState {
    const StateStore* store;
    bool operator()(StateId known, State state) const { return (*store)[known] == state; }
  };
  struct Free {
    void operator()(void* slots) const { std::free(slots); }
  };

  void prepare() {
    const std::uint64_t least =
        !exclusions_.leave_out_any() && !options_.depth ? model_.about.least_states : 0;
    if (least > max_states_)
      fail(Error::limit,
           "this puzzle has at least {}, past the limit of {}; raise --max-states, or explore part of it "
           "with --depth",
           counted(least, "state"), grouped(max_states_));
    store_.reserve(least);
    reserve_huge(space_.depths_, least);
    space_.storage_->forward.reserve(least);
    // A move that is added by its slot never comes to `add`, where moves are left out or renamed.
    if (model_.about.slots == 0 || exclusions_.touch_moves()) return;
    // Unlike a vector's, calloc's zeros cost nothing until touched. A table that is sure to fill goes on
    // whole huge pages, as lookups all over it would otherwise miss the TLB.
    const std::size_t bytes = model_.about.slots * sizeof(StateId);
    const bool fills = least > states_worth_huge_pages;
    std::size_t room = bytes + (fills ? 3 * huge_page : 0);
    void* table = std::calloc(room, 1);
    slot_memory_.reset(table);
    if (table == nullptr) throw std::bad_alloc();
    if (fills) prefer_huge_pages(std::align(huge_page, bytes, table, room), bytes + 2 * huge_page);
    slots_ = static_cast<StateId*>(table);
  }

  void add_starts() {
    model_.start(*this);
    space_.starts_ = static_cast<StateId>(store_.size());
    if (space_.starts_ > 0) return;
    review_exclusions();
    if (const std::string* pattern = exclusions_.first_matched())
      fail(Error::bad_input, "the start is avoided by --avoid {}", quote(*pattern));
    fail(Error::bad_input, "the start is not allowed: allowed must return true for it");
  }

  void expand(StateId state) {
    const std::uint32_t depth = space_.depths_[state];
    const bool too_deep = options_.depth && depth >= *options_.depth;
    if (too_deep || model_.is_frontier(store_[state])) {
      space_.frontier_.resize(state + 1);
      space_.frontier_[state] = true;
    }

    expanding_ = state;
    first_arc_ = next_arc_;
    next_depth_ = depth + 1;
    if (!too_deep) model_.expand(store_[state], *this);
    const std::span<const StoredArc> arcs(first_arc_, next_arc_);
    space_.transitions_ += arcs.size();
    if (space_.transitions_ > limits::transitions_a_state * max_states_)
      fail(Error::limit, "more than {}, ten times the limit on states; raise --max-states, or use --depth",
           counted(limits::transitions_a_state * max_states_, "transition"));
    space_.storage_->forward.add_vertex(arcs);
  }

  // One state's transitions stay together, so those found so far move to the new block.
  void make_room() override {
    constexpr std::size_t least_block = 512;
    constexpr std::size_t largest_block = 8 * huge_page / sizeof(StoredArc);
    const std::span<const StoredArc> found(first_arc_, next_arc_);
    const std::size_t room =
        std::max(std::clamp(space_.transitions_, least_block, largest_block), 2 * found.size());
    first_arc_ = space_.storage_->forward.allocate(room);
    next_arc_ = std::ranges::copy(found, first_arc_).out;
    last_arc_ = first_arc_ + room;
  }

  StateId admit(State state) override {
    if (!model_.is_allowed(state) || is_avoided(state)) return no_state;
    if (store_.size() == max_states_)
      fail(Error::limit, "more than {}; raise --max-states, or explore part of the puzzle with --depth",
           counted(max_states_, "state"));
    if (store_.bytes() + avoided_.bytes() >
        std::max(limits::stored_bytes, limits::bytes_a_state * max_states_))
      fail(Error::limit, "the states take more than {} MiB; raise --max-states, or use --depth",
           grouped(store_.bytes() / limits::mebibyte));
    store_.add(state);
    space_.depths_.push_back(next_depth_);
    return static_cast<StateId>(store_.size() - 1);
  }

  bool is_avoided(State state) {
    if (options_.avoid.empty()) return false;
    const std::size_t hash = std::hash<State>{}(state);
    if (avoided_numbers_.find(state, hash)) return true;
    if (!exclusions_.avoids(state)) return false;
    avoided_numbers_.insert(static_cast<std::uint32_t>(avoided_.size()), hash);
    avoided_.add(state);
    return true;
  }

  std::vector<std::string> review_exclusions() const {
    const auto all_in = [](const StateStore& store) {
      return Universe{store.size(), [&store](std::size_t i) { return store[static_cast<StateId>(i)]; }};
    };
    return exclusions_.review(all_in(store_), all_in(avoided_));
  }

  // Only the moves that were taken count: a file may name others.
  bool costs_differ() const {
    const MoveTable& moves = model_.moves;
    bool differ = false;
    for (MoveId move = 1; move < moves.size() && !differ; ++move) differ = moves[move].cost != moves[0].cost;
    if (!differ) return false;
    std::optional<Decimal> first;
    differ = false;
    for (StateId state = 0; state < space_.states() && !differ; ++state)
      space_.for_each_arc(state, [&](const Arc& arc) {
        if (!first) first = moves[arc.move].cost;
        differ = differ || moves[arc.move].cost != *first;
      });
    return differ;
  }

  void finish() {
    if (!space_.complete()) space_.frontier_.resize(store_.size());
    if (options_.ignore_costs) model_.moves.ignore_costs();
    space_.weighted_ = !options_.ignore_costs && (model_.about.minimises_cost || costs_differ());
    space_.avoided_ = exclusions_.describe();
    space_.hidden_moves_ = exclusions_.hidden_moves();
    space_.notes_ = model_.notes(store_.size() + avoided_.size(), space_.complete());
    std::ranges::move(review_exclusions(), std::back_inserter(space_.notes_));
  }

  const ExploreOptions& options_;
  StateSpace space_;
  Model& model_;
  StateStore& store_;
  Numbering<State, SameState> numbers_;
  std::unique_ptr<void, Free> slot_memory_;
  std::size_t max_states_;
  Exclusions exclusions_;
  StateStore& avoided_;
  Numbering<State, SameState> avoided_numbers_;
  StateId expanding_ = 0;
  std::uint32_t next_depth_ = 0;
  StoredArc* first_arc_ = nullptr;  // of the state being expanded
};

StateSpace explore(std::unique_ptr<Model> model, const ExploreOptions& options) {
  return Explorer(std::move(model), options).run();
}

}  // namespace decant
