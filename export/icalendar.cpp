#include "export/icalendar.h"

#include <array>
#include <chrono>
#include <cstdio>
#include <string_view>

namespace farlook {
namespace {

std::string icalendar_time(std::int64_t seconds) {
    const std::chrono::sys_seconds instant{std::chrono::seconds(seconds)};
    const auto midnight = std::chrono::floor<std::chrono::days>(instant);
    const std::chrono::year_month_day date(midnight);
    const auto time = static_cast<int>((instant - midnight).count());
    std::array<char, 64> text{};
    std::snprintf(text.data(), text.size(), "%04d%02u%02uT%02d%02d%02dZ", static_cast<int>(date.year()),
                  static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()), time / 3600, time / 60 % 60,
                  time % 60);
    return text.data();
}

std::string icalendar_text(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '\n') {
            escaped += "\\n";
        } else if (letter == '\\' || letter == ';' || letter == ',') {
            escaped += {'\\', letter};
        } else if (static_cast<unsigned char>(letter) >= ' ') {
            escaped += letter;
        }
    }
    return escaped;
}

/// A line holds at most 75 bytes, and goes on after a space; it is never broken inside a character.
void append_content_line(std::string& file, std::string_view line) {
    constexpr std::size_t longest_part = 74;
    while (line.size() > longest_part) {
        std::size_t length = longest_part;
        while (length > longest_part - 3 && (static_cast<unsigned char>(line[length]) & 0xC0U) == 0x80U) {
            --length;
        }
        file.append(line.substr(0, length)).append("\r\n ");
        line.remove_prefix(length);
    }
    file.append(line).append("\r\n");
}

} // namespace

std::string write_icalendar(const std::vector<CalendarEvent>& events) {
    std::string file;
    const auto append = [&](std::initializer_list<std::string> lines) {
        for (const std::string& line : lines) {
            append_content_line(file, line);
        }
    };
    append({"BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Farlook//Calendar//EN", "CALSCALE:GREGORIAN"});
    for (const CalendarEvent& event : events) {
        append({"BEGIN:VEVENT", "UID:" + icalendar_text(event.id), "DTSTAMP:" + icalendar_time(event.start),
                "DTSTART:" + icalendar_time(event.start), "DTEND:" + icalendar_time(event.end),
                "SUMMARY:" + icalendar_text(event.summary), "DESCRIPTION:" + icalendar_text(event.description),
                "TRANSP:TRANSPARENT", "END:VEVENT"});
    }
    if (events.empty()) {
        // A calendar must hold some component.
        append({"BEGIN:VTIMEZONE", "TZID:UTC", "BEGIN:STANDARD", "DTSTART:19700101T000000", "TZOFFSETFROM:+0000",
                "TZOFFSETTO:+0000", "END:STANDARD", "END:VTIMEZONE"});
    }
    append({"END:VCALENDAR"});
    return file;
}

} // namespace farlook
