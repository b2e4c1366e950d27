#pragma once

#include "solver/format/input_error.h"

#include <optional>
#include <string_view>
#include <vector>

/// What a program prints for UVa 11405: Yes or No for each case.
namespace caracole {

/// A program's output, dealt out to the cases of its input.
struct JudgeOutput {
    struct Reply {
        /// Unset if its line says something else.
        std::optional<bool> isYes;
        int line = 1;
    };

    /// One for each case, unset where the output has none.
    std::vector<std::optional<Reply>> replies;
    /// Sentences that name the missing, surplus and foreign lines.
    std::vector<Message> faults{};
    /// The first place at which a judge would reject how an answer is written.
    std::optional<Message> misspelling{};
};

bool looksLikeJudgeOutput(std::string_view text);
/// Throws `Doubt` if it does, since a grid's reader would take the letters for men.
void refuseJudgeOutput(std::string_view text);

/// Any text can be read: what is no answer is a fault.
JudgeOutput readJudgeOutput(std::string_view text, int cases);

} // namespace caracole
