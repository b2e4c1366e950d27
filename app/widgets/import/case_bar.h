#pragma once

#include "app/widgets/panels/notice_bar.h"

#include "solver/format/reading.h"

#include <memory>

namespace caracole {

class CaseList;
class Workspace;

/// Keeps the other cases of an input at hand while one of them is open.
class CaseBar : public NoticeBar {
    Q_OBJECT

public:
    /// Opens a case, unless the user keeps their unsaved work. Returns whether it did.
    using Opener = std::function<bool(Puzzle puzzle)>;

    CaseBar(Workspace& workspace, Opener opener);

    /// Lets the user pick one of these. Returns whether one was opened; if not, nothing changes.
    bool offer(std::vector<Reading> cases);

private:
    bool pick(std::shared_ptr<CaseList> cases, int row);
    bool open(std::shared_ptr<CaseList> cases, int row);
    void forget();

    const Workspace& workspace_;
    Opener open_;
    std::shared_ptr<CaseList> cases_;
    int row_ = 0;
    bool isOpening_ = false;
};

} // namespace caracole
