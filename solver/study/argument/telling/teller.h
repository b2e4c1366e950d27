#pragma once

#include "solver/study/argument/checking/checker.h"
#include "solver/study/argument/checking/routes.h"
#include "solver/study/argument/explanation.h"

namespace caracole::argument {

inline void extend(std::string& list, std::string_view separator, const std::string& item) {
    list.append(list.empty() ? "" : separator).append(item);
}

/// Puts an argument that the checker has accepted into words and pictures.
class Teller {
public:
    using Step = Explanation::Step;

    Teller(const Ground& ground, const Argument& argument, const Ruling& ruling);

    std::vector<Step> tell(const Verdict& verdict) &&;

private:
    // teller.cpp
    void tell(const Sealed& claim);
    void tell(const Parity& claim);
    Step conclusion(const Verdict& verdict) const;
    Message openQuestion(const Verdict& verdict) const;

    // goals.cpp
    void tell(const Share& claim);
    void tellTogether(const Share& claim);
    void tell(const Lane& claim);
    void tell(const Turns& claim);
    void tell(const Plays& claim);
    void tell(const Plans& claim);
    Step caseOf(const std::vector<Jam>& images, int number, bool namesPlans) const;
    Message waitText(const Jam& jam, int index) const;
    /// "1&4": the numbers of the ways that hold the jam's routes.
    std::string plansWith(const Jam& jam) const;

    // targets.cpp
    void tell(const OneEach& claim);
    void tell(const Legs& claim);
    void tell(const Guarding& claim);
    void tell(const Trials& claim);
    void tellDistances();
    void tellOneLeg(const Leg& leg);
    std::string lineText(const Solution& line) const;
    Message endingOf(const Trial& trial, const Trials& claim) const;
    Illustration pictureOf(const Trial& trial) const;

    // routes.cpp
    void tell(const Areas& claim);
    void numberTheParts(Step& step);
    /// For the conclusion: the parts from this one on are too small to matter.
    void noteTheRest(int firstPart);
    void tell(const Focus& claim);
    void tell(const Colours& claim);
    void tellRounding(const Colours& claim, int most);
    void tellFourColours(const Colours& claim, int most);
    void tell(const Cut& claim);
    void tell(const Gap& claim);
    /// Crosses out what lies outside the area.
    Illustration areaPicture() const;

    // forced.cpp
    void tell(const Forced& claim);
    void tell(const Stations& claim);
    void tellDiagonalHop(const Walk& hop, const Illustration& stations);

    std::string name(Square square) const { return board_.name(square); }
    /// "a1, b2, c3", cut short if they are many.
    std::string names(const Squares& squares) const;
    /// "a1–c2–b4".
    std::string walkText(const Walk& walk) const;
    /// The walks that make a move, with commas between.
    std::string walksText(const std::vector<Walk>& walks) const;
    Message lengthText(int length) const { return ground_.type.lengthText(ground_.puzzle, length); }
    Illustration::Line lineAlong(const Walk& walk) const;
    /// Whether they are the board's own light and dark, which need no picture.
    bool isChequer(const Colouring& colours) const;
    std::vector<Illustration::Patch> patchesOf(const Colouring& colours,
                                               const Squares& squares) const;
    /// What is proved with the claim that is being told.
    Proved proved() const { return ruling_.progress[told_ + 1]; }

    const Ground& ground_;
    const Board& board_;
    const Argument& argument_;
    const Ruling& ruling_;
    std::vector<Step> steps_;
    std::size_t told_ = 0;

    std::vector<Share> shares_;
    std::optional<bool> isOdd_;
    /// What the conclusion begins with.
    Message summary_;
    /// The parts of a route's board, the one in question, and what is known of it.
    std::vector<Squares> parts_;
    int usableParts_ = 0;
    std::optional<Area> area_;
    int most_ = 0;
    Colouring colours_;
    bool hasLettered_ = false;
};

} // namespace caracole::argument
