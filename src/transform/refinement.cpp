// Signature refinement. Only the states with a move into a new group are looked at again, and the largest
// part of a split keeps its number, so a state changes groups at most log n times (Jacobs and Wissmann,
// 2023). Silent moves use the inductive signatures of Blom and van de Pol (2009), which never copy a set.
#include "transform/refinement.hpp"

#include <queue>
#include <string_view>
#include <utility>

#include "core/numbering.hpp"

namespace decant {
namespace {

/// A move in the high half, and the group that it leads to in the low.
using Ability = std::uint64_t;
constexpr MoveId inert_move = no_move;  // silent and within the group, so its target is a part; sorts last

Ability ability(MoveId move, std::uint32_t target) { return Ability{move} << 32U | target; }

/// Numbers the signatures that one group's states have, from 1.
class Signatures {
 public:
  Signatures() = default;
  Signatures(const Signatures&) = delete;
  Signatures& operator=(const Signatures&) = delete;

  void clear() {
    abilities_.clear();
    ends_.assign(1, 0);
    numbers_.emplace(Matches{this});
  }
  std::size_t size() const { return ends_.size(); }

  /// `own` is sorted. A state that can silently reach one that can do all that it can is as good as that one.
  std::uint32_t number(std::span<const Ability> own) {
    if (!own.empty() && own.back() > ability(inert_move, 0)) {
      const auto reached = static_cast<std::uint32_t>(own.back());
      const auto is_matched = [&](Ability each) { return std::ranges::binary_search(of(reached), each); };
      if (std::ranges::all_of(own.first(own.size() - 1), is_matched)) return reached;
    }
    const std::size_t hash =
        std::hash<std::string_view>{}({reinterpret_cast<const char*>(own.data()), own.size_bytes()});
    if (const auto known = numbers_->find(own, hash)) return *known;
    const auto next = static_cast<std::uint32_t>(ends_.size());
    abilities_.insert(abilities_.end(), own.begin(), own.end());
    ends_.push_back(abilities_.size());
    numbers_->insert(next, hash);
    return next;
  }

 private:
  struct Matches {
    const Signatures* all;
    bool operator()(std::uint32_t known, std::span<const Ability> own) const {
      return std::ranges::equal(all->of(known), own);
    }
  };
  std::span<const Ability> of(std::uint32_t number) const {
    return {abilities_.data() + ends_[number - 1], abilities_.data() + ends_[number]};
  }

  std::vector<Ability> abilities_;
  std::vector<std::size_t> ends_;
  std::optional<Numbering<std::span<const Ability>, Matches>> numbers_;
};

class Refinement {
 public:
  Refinement(const Lists<Successor>& moves, const Partition& coarse)
      : moves_(moves),
        arrivals_(moves.size(),
                  [&](auto add) {
                    for (StateId state = 0; state < moves.size(); ++state)
                      for (const Successor& next : moves[state]) {
                        add(next.state, Successor{next.move, state});
                        has_silent_ |= next.move == silent_move;
                      }
                  }),
        places_(moves.size()),
        group_of_(coarse.group_of),
        part_of_(moves.size()) {
    const Lists<StateId> members = members_of(coarse);
    for (std::uint32_t group = 0; group < coarse.groups; ++group) {
      const auto first = static_cast<std::uint32_t>(states_.size());
      for (const StateId state : members[group]) {
        places_[state] = static_cast<std::uint32_t>(states_.size());
        states_.push_back(state);
      }
      groups_.push_back({first, static_cast<std::uint32_t>(states_.size())});
      for (const StateId state : members[group]) doubt(state);
    }
  }

  Partition run() && {
    while (!waiting_.empty()) {
      const std::uint32_t group = waiting_.top().second;
      if (has_silent_) doubt_silent_sources(group);
      waiting_.pop();
      sign_doubted(group);
      split(group);
      for (const StateId state : moved_)
        for (const Successor& source : arrivals_[state])
          if (source.move != silent_move || group_of_[source.state] != group_of_[state]) doubt(source.state);
    }
    return Partition::compacted(std::move(group_of_));
  }

 private:
  /// A run of `states_`. The doubted ones come last, and all the others are alike.
  struct Group {
    std::uint32_t first = 0, end = 0;
    std::uint32_t doubted = 0;
    std::size_t effort = 0;  // that its states took when they were last signed

    std::uint32_t size() const { return end - first; }
  };

  bool is_doubted(StateId state) const {
    const Group& group = groups_[group_of_[state]];
    return places_[state] >= group.end - group.doubted;
  }

  void put(StateId state, std::uint32_t place) {
    states_[place] = state;
    places_[state] = place;
  }

  void doubt(StateId state) {
    Group& group = groups_[group_of_[state]];
    if (group.size() == 1 || is_doubted(state)) return;
    if (group.doubted++ == 0) waiting_.emplace(group.effort, group_of_[state]);
    put(states_[group.end - group.doubted], places_[state]);
    put(state, group.end - group.doubted);
  }

  void doubt_silent_sources(std::uint32_t group) {
    for (std::uint32_t i = 0; i < groups_[group].doubted; ++i)
      for (const Successor& source : arrivals_[states_[groups_[group].end - 1 - i]])
        if (source.move == silent_move && group_of_[source.state] == group) doubt(source.state);
  }

  // Part 0 is the states that are not in doubt. Each of the others has a move that those lack.
  void sign_doubted(std::uint32_t number) {
    const Group& group = groups_[number];
    doubted_.assign(states_.begin() + (group.end - group.doubted), states_.begin() + group.end);
    std::ranges::sort(doubted_);
    signatures_.clear();
    for (const StateId state : doubted_) {
      own_.clear();
      for (const auto& [move, next] : moves_[state])
        own_.push_back(move == silent_move && group_of_[next] == number
                           ? ability(inert_move, is_doubted(next) ? part_of_[next] : 0)
                           : ability(move, group_of_[next]));
      std::ranges::sort(own_);
      own_.erase(std::ranges::unique(own_).begin(), own_.end());
      part_of_[state] = signatures_.number(own_);
    }
  }

  void split(std::uint32_t number) {
    const Group whole = groups_[number];
    parts_.assign(signatures_.size(), {});
    for (const StateId state : doubted_) {
      ++parts_[part_of_[state]].end;
      parts_[part_of_[state]].effort += 1 + moves_[state].size() + arrivals_[state].size();
    }
    parts_[0] = {whole.first, whole.end - whole.doubted};
    std::uint32_t next = parts_[0].end;
    for (Group& part : std::span(parts_).subspan(1))
      part.first = part.end = std::exchange(next, next + part.end);
    for (const StateId state : doubted_) put(state, parts_[part_of_[state]].end++);

    const Group& largest = *std::ranges::max_element(parts_, {}, &Group::size);
    groups_[number] = largest;
    moved_.clear();
    for (const Group& part : parts_) {
      if (&part == &largest || part.size() == 0) continue;
      for (const StateId state : std::span(states_).subspan(part.first, part.size())) {
        group_of_[state] = static_cast<std::uint32_t>(groups_.size());
        moved_.push_back(state);
      }
      groups_.push_back(part);
    }
  }

  bool has_silent_ = false;
  const Lists<Successor>& moves_;
  Lists<Successor> arrivals_;
  std::vector<StateId> states_;
  std::vector<std::uint32_t> places_;
  std::vector<std::uint32_t> group_of_;
  std::vector<Group> groups_;
  // The cheapest first, so that a state with very many moves waits until the groups that they reach settle.
  using Turn = std::pair<std::size_t, std::uint32_t>;
  std::priority_queue<Turn, std::vector<Turn>, std::greater<>> waiting_;

  // Of one split, and kept only for their memory.
  Signatures signatures_;
  std::vector<std::uint32_t> part_of_;
  std::vector<Group> parts_;
  std::vector<StateId> doubted_, moved_;
  std::vector<Ability> own_;
};

}  // namespace

Partition refine(const Lists<Successor>& moves, const Partition& coarse) {
  return Refinement(moves, coarse).run();
}

}  // namespace decant
