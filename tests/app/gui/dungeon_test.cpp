#include "app/gui/common/document_view.h"
#include "app/gui/dungeon/depth_chart.h"
#include "tests/app/gui/driver/driver.h"
#include "tests/support/catch.h"

#include <QComboBox>
#include <QLineEdit>

namespace farlook::gui {

TEST_CASE("the dungeon overview narrows with each find") {
    const Driver user;
    user.trigger("open-dungeon");
    CHECK_THAT(user.text(), test::containing("up from depth 6 to 10"));
    emit user.find<DepthChart>().found("oracle", 7);
    Driver::settle();
    CHECK(user.find<QLineEdit>("known").text() == "oracle 7");
    CHECK_THAT(user.text(), test::containing("up from depth 8"));
    emit user.find<DepthChart>().found("oracle", 7);
    Driver::settle();
    CHECK_THAT(user.text(), test::containing("up from depth 6 to 10"));
}

TEST_CASE("a cursor on a map names its squares") {
    const Driver user;
    user.trigger("open-map");
    user.choose_item("layout", "Fake Wizard's Tower, with portal");
    QStringList said;
    const QObject listener;
    QObject::connect(&user.session(), &Session::said, &listener, [&](const QString& name) { said << name; });
    user.find<DocumentView>().setFocus();
    user.type(";j");
    user.press("Down");
    CHECK(said.join(", ").toStdString() == "floor, moat, wall");
}

} // namespace farlook::gui
