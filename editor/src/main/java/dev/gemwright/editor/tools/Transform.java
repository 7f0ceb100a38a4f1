package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.FlowPart;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.util.Collection;
import java.util.List;

/** A shift, flip or quarter turn of the grid: x goes to {@code xx * x + xy * y + dx}, and y likewise. */
public record Transform(int xx, int xy, int yx, int yy, int dx, int dy) {
    public static final Transform NONE = shift(0, 0);
    public static final Transform LEFT_RIGHT = new Transform(-1, 0, 0, 1, 0, 0);
    public static final Transform TOP_BOTTOM = new Transform(1, 0, 0, -1, 0, 0);
    public static final Transform HALF_TURN = LEFT_RIGHT.then(TOP_BOTTOM);
    public static final Transform CLOCKWISE = new Transform(0, -1, 1, 0, 0, 0);
    public static final Transform ANTICLOCKWISE = CLOCKWISE.then(HALF_TURN);

    public static Transform shift(int dx, int dy) {
        return new Transform(1, 0, 0, 1, dx, dy);
    }

    /** The shift that takes one place to another. */
    public static Transform shift(XY from, XY to) {
        return shift(to.x() - from.x(), to.y() - from.y());
    }

    public Transform then(Transform next) {
        XY origin = next.place(new XY(dx, dy));
        XY across = next.offset(new XY(xx, yx));
        XY down = next.offset(new XY(xy, yy));
        return new Transform(across.x(), down.x(), across.y(), down.y(), origin.x(), origin.y());
    }

    /** This, shifted so that the box lands with its top left corner on a place. */
    public Transform landing(Box box, XY corner) {
        return then(shift(box(box).first(), corner));
    }

    /** This, about the middle of a box. Halves round towards 0, so that turning back comes to the same place. */
    public Transform about(Box box) {
        int slack = swapsAxes() ? (box.cols() - box.rows()) / 2 : 0;
        return landing(box, box.first().plus(slack, -slack));
    }

    boolean swapsAxes() {
        return xx == 0;
    }

    public XY place(XY at) {
        return offset(at).plus(dx, dy);
    }

    public List<XY> places(Collection<XY> places) {
        return Lists.mapped(places, this::place);
    }

    public Box box(Box box) {
        return Box.around(List.of(place(box.first()), place(box.last())));
    }

    /** Nothing flows up a diagonal, so one that would goes straight up. */
    public Dir dir(Dir dir) {
        return DragRoute.dir(offset(new XY(dir.dx(), dir.dy()))).orElse(Dir.UP);
    }

    /** The part facing its new way. Only belts, flow, walls, oblong pieces and some specials have one. */
    public Part part(Part part) {
        if (part instanceof GroundPart ground) {
            return new GroundPart(ground(ground.ground()));
        } else if (part instanceof FlowPart flow) {
            return new FlowPart(flow(flow.ways()));
        } else if (part instanceof WallPart wall) {
            return wall.on(dir(wall.side()));
        } else if (part instanceof ItemPart item) {
            return swapsAxes() ? item.sized(/* width= */ item.height(), /* height= */ item.width()) : item;
        }
        return part instanceof BlockPart block ? new BlockPart(block(block.block())) : part;
    }

    Ground ground(Ground ground) {
        Dir belt = ground.belt();
        return belt == null ? ground : Ground.belt(dir(belt));
    }

    List<Dir> flow(List<Dir> ways) {
        return ways.stream().map(this::dir).distinct().toList();
    }

    BlockInit block(BlockInit block) {
        SpecialDef special = block.special();
        return block.toBuilder()
                .special(special == null ? null : special(special))
                .width(swapsAxes() ? block.height() : block.width())
                .height(swapsAxes() ? block.width() : block.height())
                .build();
    }

    /** The action with its fixed row, column or places carried along. */
    Action aim(Action action) {
        if (action instanceof Action.ClearRow line && line.row() != null) {
            XY on = place(new XY(0, line.row()));
            return swapsAxes() ? new Action.ClearColumn(on.x()) : new Action.ClearRow(on.y());
        } else if (action instanceof Action.ClearColumn line && line.col() != null) {
            XY on = place(new XY(line.col(), 0));
            return swapsAxes() ? new Action.ClearRow(on.y()) : new Action.ClearColumn(on.x());
        }
        return StoredActions.withPlaces(action, at -> at == null ? null : place(at));
    }

    private XY offset(XY step) {
        return new XY(xx * step.x() + xy * step.y(), yx * step.x() + yy * step.y());
    }

    private SpecialDef special(SpecialDef special) {
        Action action = special.action();
        if (action != null) {
            return SpecialDef.custom(shape(action));
        }
        return switch (special.kind()) {
            case ROW_CLEAR -> swapsAxes() ? SpecialDef.of(SpecialKind.COL_CLEAR) : special;
            case COL_CLEAR -> swapsAxes() ? SpecialDef.of(SpecialKind.ROW_CLEAR) : special;
            default -> special;
        };
    }

    /** Turns what an action clears around the place where it fires. */
    private Action shape(Action action) {
        if (action instanceof Action.Custom custom) {
            return new Action.Custom(custom.at(), Lists.mapped(custom.offsets(), this::offset));
        } else if (action instanceof Action.ConvertAndFire convert) {
            return new Action.ConvertAndFire(convert.color(), special(convert.special()));
        } else if (swapsAxes() && action.equals(new Action.ClearRow(null))) {
            return new Action.ClearColumn(null);
        }
        return swapsAxes() && action.equals(new Action.ClearColumn(null)) ? new Action.ClearRow(null) : action;
    }
}
