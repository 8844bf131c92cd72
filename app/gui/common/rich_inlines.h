#pragma once

#include "app/gui/common/baseline.h"
#include "app/gui/common/rich_text.h"
#include "app/gui/common/text.h"
#include "export/formats/layout.h"

#include <optional>

namespace farlook::gui {

constexpr auto fixed_families = "font-family:'DejaVu Sans Mono',Menlo,Consolas,monospace;";

QString css_color(const QColor& color);
QString css_background(const QColor& color);
QString html_element(const char* name, const QString& style, const QString& content, const QString& attributes = {});

/// Writes the running text of one document, and gathers its links and citations. The writers of blocks share it.
class RichInlines {
public:
    explicit RichInlines(const RichTextOptions& chosen);

    QString words(const Phrase& phrase) const { return escaped(phrase.in(options.language)); }
    QString size(double scale) const { return QString("font-size:%1pt;").arg(options.points * scale); }
    QString muted(const QString& html) const { return html_element("span", css_color(theme.muted), html); }
    QString rule() const { return "border-bottom:1px solid " + theme.border.name() + ';'; }

    QString anchor(Anchor target, const QString& html, const QColor& color);
    /// A sign as well as a tint, for those who cannot see the tint.
    QString marked(const QString& html);
    QString write(const doc::Text& text) const;
    QString write(const doc::Link& link);
    QString write(const doc::Glyph& glyph) const;
    QString write(const doc::Chance& chance) const;
    QString write(const doc::Message& message);
    QString write(const doc::Citation& citation);
    /// Only the first few get a mark. All are listed under the document.
    QString cite(const std::vector<Source>& sources);
    QString write(const doc::Inlines& content);
    QString footnotes();

    const RichTextOptions& options;
    const Theme& theme;
    std::optional<Baseline> baseline;
    RichText result;
    bool cites = true;

private:
    Footnotes footnotes_;
};

} // namespace farlook::gui
