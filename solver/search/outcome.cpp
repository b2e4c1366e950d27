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

Status Outcome::status() const {
    if (length) {
        return length == bound ? Status::Optimal : Status::Feasible;
    }
    return isImpossible ? Status::Impossible : Status::Unknown;
}

} // namespace caracole
