#include <caracole/caracole.h>

#include <iostream>

int main() {
    const auto answer = caracole::api::solve("type: swap\nboard:\nBBB\n...\n...\nWWW\n");
    if (answer.status == caracole::api::Status::Optimal) {
        std::cout << *answer.length << " moves\n";
    }
}
