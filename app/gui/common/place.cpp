#include "app/gui/common/place.h"

#include "app/gui/common/text.h"

#include <QJsonArray>

namespace farlook::gui {

Place place_of(const doc::Link& link) {
    using To = doc::Link::To;
    Place place{{"view", link.to == To::Page    ? "page"
                         : link.to == To::Table ? "table"
                                                : "question"},
                {"name", qt(link.target)}};
    QJsonArray given;
    for (const auto& [key, value] : link.given) {
        given.append(QJsonArray{qt(key), qt(value)});
    }
    if (!given.isEmpty()) {
        place["given"] = given;
    }
    return place;
}

bool is_example(const Place& place) {
    return place["view"] == "question" && !place.contains("from-hero");
}

doc::Link link_of(const Place& place) {
    using To = doc::Link::To;
    const QString view = place["view"].toString();
    doc::Link link{.target = place["name"].toString().toStdString(),
                   .to = view == "question" ? To::Question
                         : view == "table"  ? To::Table
                                            : To::Page};
    const QJsonArray given = place["given"].toArray();
    for (const auto& pair : given) {
        link.given.emplace_back(pair.toArray().at(0).toString().toStdString(),
                                pair.toArray().at(1).toString().toStdString());
    }
    return link;
}

} // namespace farlook::gui
