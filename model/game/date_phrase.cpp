#include "model/game/date_phrase.h"

namespace farlook {

Phrase date_phrase(const Date& date) {
    const std::string text = date.text();
    const std::size_t year_size = text.size() - std::string_view("-MM-DD").size();
    return tr("%1-%2-%3")
        .arg(text.substr(0, year_size))
        .arg(text.substr(year_size + 1, 2))
        .arg(text.substr(year_size + 4));
}

} // namespace farlook
