#include "ui/lineage/lineage_menu.h"

#include "base/tr.h"
#include "ui/style/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/read_only.h"

namespace plumbline {

LineageMenu::LineageMenu(QWidget *parent) : QMenu(Tr::tr("&Lineage"), parent)
{
    const auto add = [this](const char *name, const QString &text, const char *keys,
                            const QString &icon = {}) {
        QAction *action = addCommand(this, name, text, QKeySequence(keys));
        if (!icon.isEmpty())
            action->setIcon(themedIcon(icon));
        return action;
    };
    find = add("findAsset", Tr::tr("&Find"), "Ctrl+F");
    back = add("lastView", Tr::tr("&Back"), "Alt+Left", "back");
    start = add("firstView", Tr::tr("First &view"), "Alt+Home", "home");
    whole = add("wholeGraph", Tr::tr("&Whole graph"), "Ctrl+Shift+A", "lineage");
    addSeparator();
    focus = add("focusAsset", Tr::tr("F&ocus"), "", "focus");
    expand = {add("expandUpstream", Tr::tr("Expand &upstream"), "Ctrl+Left"),
              add("expandDownstream", Tr::tr("Expand &downstream"), "Ctrl+Right")};
    collapse = {add("collapseUpstream", Tr::tr("Collapse upstream"), "Ctrl+Shift+Left"),
                add("collapseDownstream", Tr::tr("Collapse downstream"), "Ctrl+Shift+Right")};
    columns = add("showColumns", Tr::tr("Show the &columns"), "Ctrl+L");
    columns->setCheckable(true);
    allColumns = add("allColumns", Tr::tr("Show &all columns"), "Ctrl+Shift+L", "columns");
    proposeFact = changing(add("proposeFact", Tr::tr("&Propose a fact…"), "", "sign"));
    countPersonal = changing(add("countPersonal", Tr::tr("Look for pe&rsonal data…"), "", "person"));
    addSeparator();
    zoomIn = add("zoomIn", Tr::tr("Zoom &in"), "Ctrl++", "plus");
    zoomOut = add("zoomOut", Tr::tr("&Zoom out"), "Ctrl+-", "minus");
    fit = add("fit", Tr::tr("Fi&t"), "Ctrl+0", "fit");
    addSeparator();
    gaps = add("listGaps", Tr::tr("List the &gaps"), "Ctrl+G");
    exportSvg = add("exportSvg", Tr::tr("Export as &SVG…"), "Ctrl+E");
    exportPng = add("exportPng", Tr::tr("Export as P&NG…"), "Ctrl+Shift+E");
    present(false);
}

void LineageMenu::present(bool showsGraph, const PictureNode *chosen, bool canGoBack, bool hasRoomForAll)
{
    for (QAction *action :
         {find, start, countPersonal, allColumns, zoomIn, zoomOut, fit, gaps, exportSvg, exportPng})
        action->setEnabled(showsGraph);
    whole->setEnabled(showsGraph && hasRoomForAll);
    back->setEnabled(showsGraph && canGoBack);
    const PictureNode node = showsGraph && chosen ? *chosen : PictureNode();
    focus->setEnabled(!node.asset.isEmpty());
    proposeFact->setEnabled(!node.asset.isEmpty());
    columns->setEnabled(node.columnCount > 0);
    columns->setChecked(node.columnPage.has_value());
    for (const Side side : bothSides) {
        expand[static_cast<int>(side)]->setEnabled(node.handle(side).hidden > 0);
        collapse[static_cast<int>(side)]->setEnabled(node.handle(side).isOpen);
    }
}

} // namespace plumbline
