#include "solver/format/moves/number_pairs.h"

#include "solver/format/loose/cells/words.h"
#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole {
namespace {

bool beginsWithAny(std::string_view text, std::string_view characters) {
    return !text.empty() && characters.find(text[0]) != std::string_view::npos;
}

/// Words with a size or a time in them, such as "Solved 5x5 in 0.02 s".
bool isStatistic(std::string_view text) {
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        if ((text[at] == '.' || text[at] == 'x') && ascii::isDigit(text[at - 1]) &&
            ascii::isDigit(text[at + 1])) {
            return text.find_first_of("([>") == std::string_view::npos && loose::hasProse(text);
        }
    }
    return false;
}

/// Takes the lines one by one. Each method returns false for what is no part of such a list.
class PairScanner {
public:
    bool scan(const Line& line) {
        if (line.text.starts_with("```") || isStatistic(line.text)) {
            return true;
        }
        pairsAbove_ = found_.pairs.size();
        for (rest_ = line.text; !rest_.empty();) {
            if (!(ascii::isDigit(rest_[0])    ? takeNumber()
                  : ascii::isLetter(rest_[0]) ? takeLetters()
                                              : takeSign())) {
                return false;
            }
        }
        if (loose::hasProse(line.text) && run_.size() == 1) {
            run_.clear(); // "Found in 16 moves"
        }
        return endRun(false) && (found_.pairs.size() > pairsAbove_ || isAside(line.text));
    }

    NumberPairs result() && { return std::move(found_); }

private:
    bool isAside(std::string_view text) const {
        return loose::hasProse(text) ||
               text.find_first_not_of("[](){},; ") == std::string_view::npos ||
               (found_.pairs.empty() && ascii::parseCount(text));
    }

    std::string_view takeWhile(bool (*belongs)(char)) {
        const std::string_view taken(rest_.begin(), std::ranges::find_if_not(rest_, belongs));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool takeIf(char sign) {
        const bool isNext = rest_.starts_with(sign);
        rest_.remove_prefix(isNext ? 1 : 0);
        return isNext;
    }

    bool takeNumber() {
        const std::string_view digits = takeWhile(ascii::isDigit);
        const bool isLabel = run_.empty() && !isInBrackets_ && beginsWithAny(rest_, ".:)");
        if (isLabel) {
            rest_.remove_prefix(1);
            return rest_.empty() || !ascii::isDigit(rest_[0]);
        }
        run_.push_back(digits);
        // "0,0 2,1": a space after two numbers with a comma between them ends a square.
        const bool isTight = run_.size() == 2 &&
                             run_[0].data() + run_[0].size() + 1 == digits.data() &&
                             *(digits.data() - 1) == ',';
        return isTight && !isInBrackets_ && rest_.starts_with(' ') ? endRun(false)
                                                                   : run_.size() <= longestRun;
    }

    bool takeLetters() {
        // NumPy 2 prints each number as "np.int64(3)".
        if (rest_.starts_with("np.int")) {
            takeWhile([](char c) { return c != '('; });
            return takeIf('(') && beginsWithAny(rest_, "0123456789") && takeNumber() && takeIf(')');
        }
        std::string word;
        do {
            word = ascii::toLower(takeWhile(ascii::isLetter));
        } while (rest_.size() > 1 && ascii::isLetter(rest_[1]) && takeIf('.')); // "java.awt.Point"
        if (!rest_.empty() && ascii::isDigit(rest_[0])) {
            return false;
        }
        if (run_.size() == 1 && !isInBrackets_ && loose::hasProse(word) &&
            !loose::isAmong(word, "row col column rank file and")) {
            run_.clear(); // "2 moves in 3 ms" names no square
        }
        return word != "to" || run_.size() == 1 || join();
    }

    bool takeSign() {
        const std::string_view sign = firstCharacter(rest_);
        rest_.remove_prefix(sign.size());
        if (loose::isAmong(sign, "( [ { （")) {
            run_.resize(run_.size() == 1 ? 0 : run_.size()); // a move's number
            const bool isSound = endRun(false);
            isInBrackets_ = true;
            return isSound;
        }
        if (loose::isAmong(sign, ") ] } ）")) {
            found_.areMarked =
                found_.areMarked || (loose::isAmong(sign, ") ）") && run_.size() == 2);
            return endRun(true);
        }
        if (sign == ".") {
            return rest_.empty(); // elsewhere it is a grid's empty square
        }
        if (sign == "-" || sign == "–" || loose::isArrow(sign)) {
            const bool isMinus =
                sign == "-" && run_.size() != 2 && beginsWithAny(rest_, "0123456789");
            found_.areMarked = found_.areMarked || (loose::isArrow(sign) && run_.size() == 2);
            return !isMinus && join();
        }
        return sign == ";" && !isInBrackets_
                   ? endRun(false)
                   : isSpace(sign) || loose::isAmong(sign, ", ， ; : = ! ' \"");
    }

    bool join() {
        const bool isSound = endRun(false);
        // A dash that begins a line is a bullet.
        isJoining_ = found_.pairs.size() > pairsAbove_;
        return isSound;
    }

    bool endRun(bool endsBrackets) {
        isInBrackets_ = false;
        // A line may begin with its move's number.
        if (run_.size() % 2 == 1 && !endsBrackets && run_.size() > 1) {
            const int number = *ascii::parseCount(run_[0]);
            if (lastLabel_ ? number - 1 != *lastLabel_ : number > 1 || !found_.pairs.empty()) {
                return false;
            }
            lastLabel_ = number;
            run_.erase(run_.begin());
        }
        for (std::size_t index = 0; index + 1 < run_.size(); index += 2) {
            const std::string_view last = run_[index + 1];
            found_.pairs.push_back({*ascii::parseCount(run_[index]),
                                    *ascii::parseCount(last),
                                    isJoining_ || index > 0,
                                    {run_[index].data(), last.data() + last.size()}});
            isJoining_ = false;
        }
        const bool isWhole = run_.size() % 2 == 0 || (run_.size() == 1 && found_.pairs.empty());
        run_.clear();
        return isWhole;
    }

    /// A move's number and two squares.
    static constexpr std::size_t longestRun = 5;

    NumberPairs found_;
    std::size_t pairsAbove_ = 0;
    std::string_view rest_;
    /// The numbers since the last bracket, arrow or line end.
    std::vector<std::string_view> run_;
    std::optional<int> lastLabel_;
    bool isInBrackets_ = false;
    bool isJoining_ = false;
};

} // namespace

NumberPairs numberPairsIn(LineReader lines) {
    PairScanner scanner;
    while (const std::optional<Line> line = lines.next()) {
        if (!scanner.scan(*line)) {
            return {};
        }
    }
    return std::move(scanner).result();
}

} // namespace caracole
