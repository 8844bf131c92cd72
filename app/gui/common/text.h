#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace farlook::gui {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// For rich text: labels, tool tips and documents.
inline QString escaped(std::string_view text) {
    return qt(text).toHtmlEscaped();
}

/// For tabs, menus and buttons, where one ampersand would name a shortcut.
inline QString without_mnemonic(QString text) {
    return text.replace('&', "&&");
}

} // namespace farlook::gui
