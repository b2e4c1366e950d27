#include "solver/study/argument/checking/goals.h"

#include "solver/study/argument/telling/teller.h"

namespace caracole::argument {
namespace {

std::string letterOf(int index) {
    std::string letters = columnName(index);
    std::ranges::transform(letters, letters.begin(), [](char small) { return small - 'a' + 'A'; });
    return letters;
}

Walk strideOf(const Jam& jam, Stride stride) {
    return {jam.routes[stride.route][stride.move], jam.routes[stride.route][stride.move + 1]};
}

/// The first move of the one that the other makes backwards. Empty if there is none.
Walk headOnStretch(const Walk& one, const Walk& other) {
    const auto found = std::ranges::adjacent_find(one, [&](Square from, Square to) {
        return !std::ranges::search(other, Walk{to, from}).empty();
    });
    return found == one.end() ? Walk() : Walk(found, found + 2);
}

} // namespace

void Teller::tell(const Share& claim) {
    constexpr std::size_t mostInATable = 6;
    const auto isShare = [](const Claim& other) { return std::holds_alternative<Share>(other); };
    if (std::ranges::count_if(argument_, isShare) > 2) {
        tellTogether(claim);
        return;
    }
    if (claim.least == 0) {
        shares_.push_back(claim);
        return;
    }
    const Man& man = ground_.men[claim.symbol];
    const Squares starts = board_.find(claim.symbol);
    const Squares goals = ground_.goal->find(claim.symbol);
    Step step{phrase("Why", "%1 needs at least %2, even with nothing in the way.")
                  .arg(man.name)
                  .arg(lengthText(claim.least))};
    if (starts.size() > 1 && starts.size() <= mostInATable) {
        step.text = followedBy(
            std::move(step.text),
            phrase("Why",
                   "The table shows how many moves lead from each piece to each goal square."));
        step.table = {{""}};
        for (const Square goal : goals) {
            step.table.front().push_back(name(goal));
        }
        for (const Square start : starts) {
            std::vector<std::string>& row = step.table.emplace_back(1, name(start));
            for (const Square goal : goals) {
                const int moves = ground_.distance(man, goal, start);
                row.push_back(moves == unreachable ? "–" : std::to_string(moves));
            }
        }
    }
    const auto wayCount = static_cast<int>(claim.ways.size());
    step.text = followedBy(
        std::move(step.text),
        !claim.hasEveryWay ? phrase("Why", "Here is one of the cheapest ways.")
        : wayCount == 1
            ? phrase("Why", "There is only one cheapest way.")
            : phrase("Why", "There are just %1 cheapest ways, and the picture shows the first.")
                  .arg(wayCount));
    const bool isFirst = totalOf(shares_) == 0;
    auto number = isFirst ? 0 : shares_.front().ways.size();
    for (const std::vector<Walk>& way : claim.ways) {
        step.details.push_back(
            phrase("Why", "Way %1: %2").arg(static_cast<int>(++number)).arg(walksText(way)));
    }
    for (const Walk& walk : claim.ways.front()) {
        step.picture.lines.push_back({walk, static_cast<int>(step.picture.lines.size())});
    }
    shares_.push_back(claim);
    if (!isFirst) {
        step.details.push_back(phrase("Why", "Together that makes at least %1 + %2 = %3.")
                                   .arg(shares_.front().least)
                                   .arg(claim.least)
                                   .arg(lengthText(totalOf(shares_))));
    }
    steps_.push_back(std::move(step));
}

void Teller::tellTogether(const Share& claim) {
    if (shares_.empty()) {
        steps_.emplace_back();
    }
    shares_.push_back(claim);
    Step& step = steps_.back();
    step.text = phrase("Why", "Even with nothing in their way, the pieces need at least %1 in all. "
                              "These are cheapest ways to their goal squares.")
                    .arg(lengthText(totalOf(shares_)));
    if (claim.least > 0) {
        step.details.push_back(phrase("Why", "%1, %2: %3")
                                   .arg(ground_.men[claim.symbol].name)
                                   .arg(lengthText(claim.least))
                                   .arg(walksText(claim.ways.front())));
    }
    for (const Walk& walk : claim.ways.front()) {
        step.picture.lines.push_back({walk, static_cast<int>(shares_.size()) - 1});
    }
}

void Teller::tell(const Lane& claim) {
    Walk line = claim.squares;
    if (claim.isRing) {
        line.push_back(line.front());
    }
    Illustration picture{.lines = {{line, 0, Illustration::Line::Style::Plain}}};
    steps_.push_back(
        {(claim.isRing
              ? phrase("Why", "The moves join these squares into one ring: %1. No piece can "
                              "overtake another, so they keep their order around it.")
              : phrase("Why", "The moves join these squares into one corridor: %1. No piece can "
                              "overtake another, so they keep their order along it."))
             .arg(walkText(line)),
         picture});
    const auto orderOn = [&](const Board& position) {
        std::string order;
        for (const char symbol : menAlong(claim.squares, position)) {
            extend(order, " ", std::string(1, symbol));
        }
        return order;
    };
    Message text = phrase("Why", "From %1 on, the order is %2 at the start, and %3 in the goal.")
                       .arg(name(claim.squares.front()))
                       .arg(orderOn(board_))
                       .arg(orderOn(*ground_.goal));
    if (!claim.least) {
        picture.position = ground_.goal;
        text = followedBy(std::move(text),
                          claim.isRing
                              ? phrase("Why", "No turn of the ring makes the one into the other.")
                              : phrase("Why", "They differ."));
        steps_.push_back({std::move(text), std::move(picture)});
        return;
    }
    Step step{followedBy(std::move(text),
                         phrase("Why", "So once one piece has chosen its goal square, the others "
                                       "must follow in order. The cheapest such choice takes %1.")
                             .arg(lengthText(*claim.least)))};
    const std::vector<Walk> walks = *walksAround(ground_, claim.squares);
    for (const Walk& walk : walks) {
        step.picture.lines.push_back(lineAlong(walk));
    }
    step.details.push_back(Message::verbatim(walksText(walks)));
    steps_.push_back(std::move(step));
}

void Teller::tell(const Turns& claim) {
    Message text = ground_.traits.firstTurn == Side::White
                       ? phrase("Why", "The sides move in turn, and White begins.")
                       : phrase("Why", "The sides move in turn, and Black begins.");
    steps_.push_back({followedBy(
        std::move(text),
        phrase("Why",
               "Before both have made the moves that they need, there are at least %1 in all.")
            .arg(lengthText(claim.least)))});
}

void Teller::tell(const Plays& claim) {
    steps_.push_back({phrase("Why", "Each ringed square still lacks its piece, and so needs a play "
                                    "to end on it. That makes %1.")
                          .arg(lengthText(static_cast<int>(claim.squares.size()))),
                      {.rings = claim.squares}});
    if (claim.isCrowded) {
        steps_.push_back({phrase("Why", "None of them is empty at the start. So the first play "
                                        "ends elsewhere, and only makes room."),
                          {.rings = claim.squares}});
    }
}

void Teller::tell(const Plans& claim) {
    const int spare = claim.length - totalOf(shares_);
    const auto isTold = [](const Share& share) { return share.hasEveryWay && share.least > 0; };
    const bool namesPlans = spare == 0 && shares_.size() == 2 && !ground_.traits.hasPartialGoal &&
                            std::ranges::all_of(shares_, isTold);
    Message text =
        (spare == 0
             ? phrase(
                   "Why",
                   "A solution of %1 has no move to spare, so all its pieces go by cheapest ways.")
             : phrase("Why", "A solution of at most %1 has only %2 to spare for detours."))
            .arg(lengthText(claim.length))
            .arg(spare);
    Message plans =
        pluralPhrase("Why", "That leaves %n plan(s) for who goes where, and by which squares.")
            .count(claim.count);
    if (claim.count == 0) {
        plans = phrase("Why", "But then two pieces would end on the same square.");
    } else if (!namesPlans) {
        plans = followedBy(
            std::move(plans),
            phrase("Why", "Whatever the other pieces do, each plan holds the routes of one of the "
                          "following cases, whose moves cannot be put in order."));
    } else {
        plans = phrase("Why", "%1 They are named after their two ways: %2. In none can the moves "
                              "be put in order.")
                    .arg(std::move(plans))
                    .arg(plansWith({}));
    }
    steps_.push_back({followedBy(std::move(text), std::move(plans))});
    for (int index = 0; index < std::ssize(claim.cases); ++index) {
        steps_.push_back(caseOf(claim.cases[index], index + 1, namesPlans));
    }
    Message verdict =
        phrase("Why", "No plan is left, so %1 will not do.").arg(lengthText(claim.length));
    if (proved().bound > claim.length + 1) {
        verdict =
            followedBy(std::move(verdict), (*isOdd_ ? phrase("Why", "Nor will %1, which is even.")
                                                    : phrase("Why", "Nor will %1, which is odd."))
                                               .arg(claim.length + 1));
    }
    summary_ = std::move(verdict);
}

Teller::Step Teller::caseOf(const std::vector<Jam>& images, int number, bool namesPlans) const {
    const Jam& jam = images.front();
    const auto routesOf = [&](const Jam& image) {
        std::string text;
        for (const Walk& route : image.routes) {
            extend(text, ", ", walkText(route));
        }
        return text;
    };
    Step step;
    if (jam.waits.empty()) {
        const bool standsStill = jam.routes[0].size() == 1 || jam.routes[1].size() == 1;
        const bool isSecondStill = jam.routes[1].size() == 1;
        step.text = (standsStill ? phrase("Why", "The piece on %1 stays there, and so blocks %2.")
                     : !headOnStretch(jam.routes[0], jam.routes[1]).empty()
                         ? phrase("Why", "%1 and %2 meet head on, and neither can get past.")
                         : phrase("Why", "%1 and %2 block each other, whichever goes first."))
                        .arg(walkText(jam.routes[isSecondStill ? 1 : 0]))
                        .arg(walkText(jam.routes[isSecondStill ? 0 : 1]));
        step.picture.lines = {{jam.routes[0], 0}, {jam.routes[1], 1}};
        step.picture.rings = {jam.routes[0].front(), jam.routes[1].front()};
    } else {
        step.text = phrase("Why", "The routes %1 jam. These moves wait for each other in a circle, "
                                  "so none of them can be the first.")
                        .arg(routesOf(jam));
        for (const Walk& route : jam.routes) {
            step.picture.lines.push_back(lineAlong(route));
            step.picture.lines.back().style = Illustration::Line::Style::Faint;
        }
    }
    for (int index = 0; index < std::ssize(jam.waits); ++index) {
        const Stride later = jam.waits[index].later;
        const Walk move = strideOf(jam, later);
        const int ink = lineAlong(jam.routes[later.route]).ink;
        step.picture.lines.push_back({move, ink});
        // Numbers would look like an order of play.
        const std::string label = letterOf(index);
        step.picture.tags.push_back({move[0], move[1], label, ink});
        step.details.push_back(phrase("Why", "(%1) %2").arg(label).arg(waitText(jam, index)));
    }
    step.text = (namesPlans ? phrase("Why", "Plan %1: %2").arg(plansWith(jam))
                            : phrase("Why", "Case %1: %2").arg(number))
                    .arg(std::move(step.text));
    for (const Jam& image : std::span(images).subspan(1)) {
        step.details.push_back(namesPlans
                                   ? phrase("Why", "Plan %1 is its mirror image: %2.")
                                         .arg(plansWith(image))
                                         .arg(routesOf(image))
                                   : phrase("Why", "Its mirror image fails in the same way: %1.")
                                         .arg(routesOf(image)));
    }
    return step;
}

Message Teller::waitText(const Jam& jam, int index) const {
    const auto [later, earlier] = jam.waits[index];
    const Walk move = strideOf(jam, later);
    const Walk awaited = strideOf(jam, earlier);
    const Walk& route = jam.routes[later.route];
    const Walk stretch =
        headOnStretch({route.begin() + later.move + 1, route.end()}, jam.routes[earlier.route]);
    const auto moveOf = [&](Stride stride) {
        return phrase("Why", "%1 on %2")
            .arg(ground_.men[board_.at(jam.routes[stride.route][0])].name)
            .arg(walkText(strideOf(jam, stride)));
    };
    const bool endsThere = later.move + 2 == std::ssize(route);
    Message text = phrase("Why", "%1 must wait for %2, or it would block that piece for good.");
    if (awaited[0] == move[1] && earlier.move == 0) {
        text = phrase("Why", "%1 must wait for %2, which clears %3.");
    } else if (awaited[0] == move[1] && endsThere) {
        text = phrase("Why", "%1 must wait for %2, since it will block %3 for good.");
    } else if (awaited[0] == move[1] && !stretch.empty()) {
        text = phrase(
            "Why",
            "%1 must wait for %2. If it got to %3 first, the two would meet head on along %4.");
    }
    text = std::move(text)
               .arg(moveOf(later))
               .arg(moveOf(earlier))
               .arg(name(move[1]))
               .arg(stretch.empty() ? "" : walkText(stretch));
    if (const Stride next = jam.waits[(index + 1) % jam.waits.size()].later; next != earlier) {
        text = followedBy(
            std::move(text),
            phrase("Why", "That piece must first go %1.").arg(walkText(strideOf(jam, next))));
    }
    return text;
}

std::string Teller::plansWith(const Jam& jam) const {
    std::string text;
    const auto& [first, second] = std::tie(shares_[0].ways, shares_[1].ways);
    for (std::size_t one = 0; one < first.size(); ++one) {
        for (std::size_t other = 0; other < second.size(); ++other) {
            Plan plan = first[one];
            plan.insert(plan.end(), second[other].begin(), second[other].end());
            if (isPartOf(jam, plan)) {
                extend(text, ", ",
                       std::to_string(one + 1) + "&" + std::to_string(first.size() + other + 1));
            }
        }
    }
    return text;
}

} // namespace caracole::argument
