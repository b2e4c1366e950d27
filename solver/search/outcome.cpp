#include "solver/search/outcome.h"

namespace caracole {

std::string_view statusName(Status status) {
    switch (status) {
    case Status::Optimal:
        return "optimal";
    case Status::Feasible:
        return "feasible";
    case Status::Impossible:
        return "impossible";
    case Status::Unknown:
        break;
    }
    return "unknown";
}

Status Verdict::status() const {
    if (length) {
        return length == bound ? Status::Optimal : Status::Feasible;
    }
    return isImpossible ? Status::Impossible : Status::Unknown;
}

bool Verdict::merge(const Verdict& other, Objective objective) {
    if (other.length && (!length || isBetter(objective, *other.length, *length))) {
        solution = other.solution;
        length = other.length;
    }
    const bool isTighter = other.bound && (!bound || isBetter(objective, *bound, *other.bound));
    if (!isImpossible && (other.isImpossible || isTighter)) {
        isImpossible = other.isImpossible;
        bound = isImpossible ? std::nullopt : other.bound;
        proof = other.proof;
    }
    if (length && (isImpossible || (bound && isBetter(objective, *length, *bound)))) {
        *this = solutionAlone();
        return false;
    }
    return true;
}

void Outcome::advanceTo(Outcome later, Objective objective) {
    Verdict known = later.ending == Ending::Fault ? solutionAlone() : Verdict(*this);
    const bool agrees = known.merge(later, objective);
    *this = std::move(later);
    static_cast<Verdict&>(*this) = std::move(known);
    if (!agrees) {
        ending = Ending::Fault;
        whyEnded = explainEnding(ending, {}, "two searches contradict each other");
    }
}

Message explainEnding(Ending ending, const Limits& limits, const std::string& fault) {
    switch (ending) {
    case Ending::Stopped:
        return phrase("Search", "The search was stopped before it had a proof.");
    case Ending::TimeLimit:
        return phrase("Search", "The search reached its time limit before it had a proof.");
    case Ending::MemoryLimit:
        return phrase("Search",
                      "The search reached its memory limit of %1 MiB before it had a proof.")
            .arg(static_cast<std::int64_t>(limits.bytes / mebibyte));
    case Ending::WorkLimit:
        return phrase("Search", "The search reached its work limit before it had a proof.");
    case Ending::OutOfMethods:
        return phrase("Search", "This puzzle is too large for a proof.");
    case Ending::Fault:
        return phrase("Search", "The search failed, which is a bug in Caracole: %1").arg(fault);
    case Ending::None:
    case Ending::Proof:
        break;
    }
    return {};
}

} // namespace caracole
