#pragma once

#include "app/control/background.h"
#include "app/control/document.h"
#include "solver/format/judge_output.h"

#include <map>

namespace caracole {

/// Whether each page is a finished puzzle with a limit, and so has a Yes or a No.
bool holdsCases(const Book& book);
/// In the book's order, unless their titles number them all: sorting must not part a case from its
/// answer.
Pages casesInOrder(const Book& book);

/// Holds another program's output against the cases of a book. A case that is edited loses its
/// mark, until that is undone.
class Comparison : public QObject {
    Q_OBJECT

public:
    enum class State { None, Awaited, Judging, Known };
    /// What the program said where it is wrong.
    enum class Mistake { SaidYes, SaidNo, SaidNothing };

    explicit Comparison(const Document& document);

    State state() const { return state_; }
    /// The cases are new, and no program has seen them.
    void awaitOutput() { enter(State::Awaited); }
    /// The book must hold cases.
    void compareWith(std::string_view output);
    void end() { enter(State::None); }

    std::optional<Mistake> mistakeOn(const SharedPage& page) const;
    /// The rows of the book that have one, in rising order.
    std::vector<int> wrongRows() const;
    /// How many cases were judged, and on how many the output was wrong then.
    int caseCount() const { return caseCount_; }
    int wrongAtFirst() const { return static_cast<int>(mistakes_.size()); }
    /// What else is amiss with the output.
    const std::vector<Message>& remarks() const { return remarks_; }

signals:
    void changed();
    /// An output has been judged. Comes after `changed`.
    void judged();

private:
    void followOpenCase();
    void enter(State state);
    void noteMistakes(const Pages& cases, const JudgeOutput& output,
                      const std::vector<std::optional<bool>>& answers);

    const Document& document_;
    State state_ = State::None;
    std::map<SharedPage, Mistake> mistakes_;
    int caseCount_ = 0;
    std::vector<Message> remarks_;
    Background work_;
};

} // namespace caracole
