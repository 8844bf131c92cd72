#include "model/reading/date_reader.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

namespace farlook {
namespace {

constexpr std::size_t longest_typed_date = 100;
constexpr std::array<std::string_view, 12> month_words{"january",   "february", "march",    "april",
                                                       "may",       "june",     "july",     "august",
                                                       "september", "october",  "november", "december"};
constexpr std::array<std::string_view, 7> weekday_words{"monday", "tuesday",  "wednesday", "thursday",
                                                        "friday", "saturday", "sunday"};

bool is_date_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_date_letter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

/// From 1, for a word cut to three letters or more; 0 if it is none of them.
int place_among(std::span<const std::string_view> words, std::string_view word) {
    const auto found = std::find_if(words.begin(), words.end(),
                                    [&](std::string_view full) { return word.size() >= 3 && full.starts_with(word); });
    return found == words.end() ? 0 : static_cast<int>(found - words.begin()) + 1;
}

class DateReader {
public:
    explicit DateReader(std::string_view text) : typed_(text) {
        if (text.size() > longest_typed_date) {
            refuse_as_no_date();
        }
        split_into_words(replaced(replaced(replaced(lower_case(text), "\xc2\xa0", " "), "a.m.", "am"), "p.m.", "pm"));
    }

    /// Removes the time of day from the words, if there is one.
    std::optional<Moment> take_time() {
        if (take("noon") || take("midday")) {
            return Moment{};
        }
        if (take("midnight")) {
            return Moment{.hour = 0};
        }
        for (std::size_t start = 0; start + 1 < words_.size(); ++start) {
            const std::string& next = words_[start + 1];
            if (next == ":" || next == "am" || next == "pm") {
                return take_time_at(start);
            }
        }
        return std::nullopt;
    }

    template <class Today>
    Date date(const Today& today) {
        std::erase_if(words_, [](const std::string& word) {
            constexpr std::array<std::string_view, 11> fillers{"-",  "/",  "t",  "at", "on", "the",
                                                               "of", "st", "nd", "rd", "th"};
            return std::find(fillers.begin(), fillers.end(), word) != fillers.end();
        });
        const int weekday = take_one_of(weekday_words);
        const Date date = take("today") || take("now") ? alone(today())
                          : take("tomorrow")           ? alone(today().plus_days(1))
                          : take("yesterday")          ? alone(today().plus_days(-1))
                                                       : written_date();
        check(date);
        if (weekday != 0 && weekday != date.weekday()) {
            const std::array titles{tr("Monday"), tr("Tuesday"),  tr("Wednesday"), tr("Thursday"),
                                    tr("Friday"), tr("Saturday"), tr("Sunday")};
            refuse(tr("names the wrong day; %1 is a %2")
                       .arg(date.text())
                       .arg(titles.at(static_cast<std::size_t>(date.weekday() - 1))));
        }
        return date;
    }

private:
    [[noreturn]] void refuse(const Phrase& reason) const {
        throw BadInput(Phrase::list({in_quotes(typed_), reason}, " "));
    }

    [[noreturn]] void refuse_as_no_date() const {
        refuse(tr("is not a date with a day, a month and a four-digit year; write it as 2026-12-24 or 24 Dec 2026"));
    }

    void split_into_words(const std::string& text) {
        for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
            const auto continues = is_date_digit(text[start]) ? is_date_digit : is_date_letter;
            while (continues(text[start]) && end < text.size() && continues(text[end])) {
                ++end;
            }
            if (std::string_view(" \t,._").find(text[start]) == std::string_view::npos) {
                words_.push_back(text.substr(start, end - start));
            }
        }
    }

    bool take(std::string_view word) {
        const auto found = std::find(words_.begin(), words_.end(), word);
        if (found == words_.end()) {
            return false;
        }
        words_.erase(found);
        return true;
    }

    int take_one_of(std::span<const std::string_view> names) {
        for (const std::string& word : words_) {
            if (const int place = place_among(names, word); place != 0) {
                take(std::string(word));
                return place;
            }
        }
        return 0;
    }

    /// -1 unless the word is a number of so many digits.
    int number_at(std::size_t index, std::size_t fewest_digits, std::size_t most_digits) const {
        const bool fits = index < words_.size() && is_date_digit(words_[index].front()) &&
                          words_[index].size() >= fewest_digits && words_[index].size() <= most_digits;
        return fits ? std::stoi(words_[index]) : -1;
    }

    Moment take_time_at(std::size_t start) {
        std::size_t end = start + 1;
        const auto skip = [&](std::string_view word) {
            const bool is_next = end < words_.size() && words_[end] == word;
            end += is_next ? 1 : 0;
            return is_next;
        };
        int hour = number_at(start, 1, 2);
        const int minute = skip(":") ? number_at(end++, 2, 2) : 0;
        const int second = skip(":") ? number_at(end++, 2, 2) : 0;
        if (const bool afternoon = skip("pm"); afternoon || skip("am")) {
            hour = hour < 1 || hour > 12 ? -1 : hour % 12 + (afternoon ? 12 : 0);
        }
        if (hour < 0 || hour > 23 || minute < 0 || minute > 59 || second < 0 || second > 59) {
            refuse(tr("has no such time of day; give one from 00:00 to 23:59"));
        }
        if (skip("z") || skip("utc") || skip("gmt") || skip("+") || skip("-")) {
            refuse(tr("has a time zone; leave it out, and give the local time of the machine that runs the game"));
        }
        words_.erase(words_.begin() + static_cast<long>(start), words_.begin() + static_cast<long>(end));
        return {.hour = hour, .minute = minute};
    }

    Date alone(const Date& date) const {
        if (!words_.empty()) {
            refuse_as_no_date();
        }
        return date;
    }

    Date written_date() {
        const int named_month = take_one_of(month_words);
        if (const int digits = number_at(0, 8, 8); digits >= 0 && named_month == 0 && words_.size() == 1) {
            return {digits / 10'000, digits / 100 % 100, digits % 100};
        }
        if (words_.size() != (named_month == 0 ? 3U : 2U)) {
            refuse_as_no_date();
        }
        const bool year_first = number_at(0, 4, 4) >= 0;
        const int year = number_at(year_first ? 0 : words_.size() - 1, 4, 4);
        const int first = number_at(year_first ? 1 : 0, 1, 2);
        const int second = named_month != 0 ? 0 : number_at(year_first ? 2 : 1, 1, 2);
        if (year < 0 || first < 0 || second < 0) {
            refuse_as_no_date();
        }
        if (named_month != 0) {
            return {year, named_month, first};
        }
        const Date month_first{year, first, second};
        const Date day_first{year, second, first};
        if (!year_first && first != second && month_first.exists() && day_first.exists()) {
            refuse(tr("is ambiguous, since either the day or the month may come first; write %1 or %2")
                       .arg(day_first.text())
                       .arg(month_first.text()));
        }
        return year_first || first <= 12 ? month_first : day_first;
    }

    void check(const Date& date) const {
        const Date earliest{first_year, 1, 1};
        const Date latest{last_year, 12, 31};
        Date nearest{date.year, std::clamp(date.month, 1, 12), 1};
        nearest.day = std::clamp(date.day, 1, nearest.days_in_month());
        nearest = std::clamp(nearest, earliest, latest);
        if (!date.exists()) {
            refuse(tr("is not a day of the calendar; the nearest is %1").arg(nearest.text()));
        }
        if (nearest != date) {
            refuse(tr("is outside the years %1..%2; the nearest is %3")
                       .arg(std::to_string(first_year))
                       .arg(std::to_string(last_year))
                       .arg(nearest.text()));
        }
    }

    std::string_view typed_;
    std::vector<std::string> words_;
};

} // namespace

Date parse_date(std::string_view text, const Date& today) {
    DateReader reader(text);
    reader.take_time();
    return reader.date([&] { return today; });
}

TypedMoment parse_moment(std::string_view text) {
    if (same_ignoring_case(trimmed(text), "now")) {
        return {local_now(), TypedMoment::Form::Now};
    }
    DateReader reader(text);
    const std::optional<Moment> time = reader.take_time();
    Moment moment = time.value_or(Moment());
    moment.date = reader.date([] { return local_now().date; });
    return {moment, time ? TypedMoment::Form::Complete : TypedMoment::Form::DateOnly};
}

} // namespace farlook
