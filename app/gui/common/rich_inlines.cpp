#include "app/gui/common/rich_inlines.h"

#include "model/text/percent.h"

#include <QObject>

namespace farlook::gui {

QString css_color(const QColor& color) {
    return "color:" + color.name() + ';';
}

QString css_background(const QColor& color) {
    return "background-color:" + color.name() + ';';
}

QString html_element(const char* name, const QString& style, const QString& content, const QString& attributes) {
    return QString("<%1 %2 style=\"%3\">%4</%1>").arg(name, attributes, style, content);
}

RichInlines::RichInlines(const RichTextOptions& chosen) : options(chosen), theme(chosen.theme) {
    if (options.baseline != nullptr) {
        baseline.emplace(*options.baseline);
    }
}

QString RichInlines::anchor(Anchor target, const QString& html, const QColor& color) {
    result.anchors.push_back(std::move(target));
    return html_element("a", "text-decoration:none;" + css_color(color), html,
                        QString("href=\"farlook:%1\"").arg(result.anchors.size() - 1));
}

QString RichInlines::marked(const QString& html) {
    ++result.differences;
    return html_element("span", css_background(theme.marked), "<b>◆</b>&nbsp;" + html);
}

QString RichInlines::write(const doc::Text& text) const {
    QString html = words(text.text);
    switch (text.style) {
    case doc::Style::Strong:
        return "<b>" + html + "</b>";
    case doc::Style::Emphasis:
        return "<i>" + html + "</i>";
    case doc::Style::Code:
        return html_element("span", fixed_families + css_background(theme.frame), html);
    case doc::Style::Muted:
        return muted(html);
    case doc::Style::Danger:
        return html_element("b", css_color(theme.fatal), html);
    default:
        return html;
    }
}

QString RichInlines::write(const doc::Link& link) {
    return anchor({link}, escaped(link_label(link, options.language)), theme.accent);
}

QString RichInlines::write(const doc::Glyph& glyph) const {
    const QString symbol = glyph.symbol == ' ' ? "&nbsp;" : escaped({&glyph.symbol, 1});
    const QColor color(qt(glyph_color(glyph.color).web));
    return html_element("span", css_background(theme.terminal),
                        "&nbsp;" + html_element("b", fixed_families + css_color(color), symbol) + "&nbsp;");
}

/// A long fraction tells a player nothing, and would wrap its column. Exports keep it.
QString RichInlines::write(const doc::Chance& chance) const {
    constexpr int longest_denominator = 128;
    const bool is_long = chance.value.denominator() > longest_denominator;
    return "<b>" + words(is_long ? percent_phrase(chance.value) : Phrase::chance(chance.value)) + "</b>";
}

QString RichInlines::write(const doc::Message& message) {
    const QString html = "<i>“" + escaped(message.text) + "”</i>";
    return message.meaning.empty() ? html : anchor({message}, html, theme.text);
}

QString RichInlines::write(const doc::Citation& citation) {
    if (!cites) {
        return {};
    }
    const QString number = QString("[%1]").arg(footnotes_.number(citation.source));
    return "<sup>" + anchor({citation.source}, number, theme.accent) + "</sup>";
}

QString RichInlines::cite(const std::vector<Source>& sources) {
    const std::size_t most = options.wide ? 3 : 1;
    QString html;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const QString mark = write(doc::Citation{sources[index]});
        html += index < most ? mark : index == most ? "<sup>…</sup>" : QString();
    }
    return html;
}

QString RichInlines::write(const doc::Inlines& content) {
    QString html;
    for (const doc::Inline& part : content) {
        html += std::visit([&](const auto& known) { return write(known); }, part);
    }
    return html;
}

QString RichInlines::footnotes() {
    QString lines;
    int number = 0;
    for (const Source& source : footnotes_.sources()) {
        lines += html_element("p", size(0.85) + "margin:0 0 2px 0;",
                              muted(QString("[%1] ").arg(++number)) +
                                  anchor({source}, escaped(full_source_text(source)), theme.muted));
    }
    return lines.isEmpty() ? lines
                           : html_element("p", size(0.9) + "margin:22px 0 6px 0; font-weight:600;",
                                          muted(QObject::tr("Citations"))) +
                                 lines;
}

} // namespace farlook::gui
