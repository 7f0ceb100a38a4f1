package dev.gemwright.engine.fields;

import static dev.gemwright.engine.fields.PieceFields.SIDE;

import dev.gemwright.engine.fields.type.BuilderFields;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.fields.type.ScalarType;
import dev.gemwright.engine.fields.type.WordType;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellKind;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Node;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A cell as a level places it, and as it lies on a board. */
public final class CellFields {
    private static final WordType<Dir> DIR = WordType.of("Dir", Dir.values());
    private static final ObjectType<XY> PORTAL = new ObjectType<>("", new XY(0, 0));

    static {
        PORTAL.field("to", PlaceFields.PLACE, to -> to, (old, to) -> to)
                .about("The cell where the block comes out.")
                .required();
    }

    public static final ObjectType<Wall> WALL = new ObjectType<>("Wall", Wall.LASTING);

    static {
        WALL.nullable("hp", PieceFields.HP, Wall::hp, (old, hp) -> Wall.of(hp))
                .about("The hits that it takes to break the wall. Without it, nothing does.");
    }

    public static final ObjectType<HiddenItem> ITEM = new ObjectType<>("HiddenItem", HiddenItem.of("", 1, 1));

    static {
        ITEM.field(
                        "kind",
                        ScalarType.TEXT,
                        HiddenItem::kind,
                        (old, kind) -> HiddenItem.of(kind, old.width(), old.height()))
                .about("The game's own name for it, which goals can count.")
                .required()
                .row("", "Kind", "The name by which goals count it");
        ITEM.field("width", SIDE, HiddenItem::width, (old, n) -> HiddenItem.of(old.kind(), n, old.height()))
                .about("The columns that it covers, from its cell to the right.")
                .row("", "Width", "The columns that it covers");
        ITEM.field("height", SIDE, HiddenItem::height, (old, n) -> HiddenItem.of(old.kind(), old.width(), n))
                .about("The rows that it covers, from its cell down.")
                .row("", "Height", "The rows that it covers");
    }

    private static final String WALL_RIGHT = "A wall between this cell and the one to its right.";
    private static final String WALL_BELOW = "A wall between this cell and the one below.";
    private static final String HIDDEN = "An item under the layers, whose top left cell this is.";
    private static final String BELT_TO =
            "The cell that its belt feeds, however far away, in place of the one that it points at.";
    private static final String LAYERS = "What lies under the block, the top one last.";
    private static final String FLOW = "The ways that a block tries to leave, in order.";
    private static final String WAY_OUT = "A way out that a block takes before any other.";
    private static final String SPAWNER =
            "Whether new blocks enter here. Unless the config's spawners says otherwise, the top row spawns only while no cell is marked.";
    private static final String CANNON = "A spawner that drops pieces of its own. It spawns whichever other cells do.";
    private static final String EXIT = "Whether ingredients leave the board here.";

    public static final ObjectType<PlacedCell> PLACED =
            new ObjectType<>("PlacedCell", PlacedCell.builder(new XY(0, 0)).build());

    static {
        BuilderFields<PlacedCell, PlacedCell.Builder> fields =
                PLACED.through(PlacedCell::toBuilder, PlacedCell.Builder::build);
        PLACED.add(PlaceFields.X.within(PlacedCell::at, CellFields::movedTo));
        PLACED.add(PlaceFields.Y.within(PlacedCell::at, CellFields::movedTo));
        fields.nullable("block", PieceFields.BLOCK, PlacedCell::block, PlacedCell.Builder::block)
                .about("The block that starts here.");
        // It only repeats what the block says, for loaders that know no defaults.
        PLACED.nullable("dealt", ScalarType.FLAG, cell -> null, (cell, ignored) -> cell)
                .about("An export writes true where the block has no colour and is dealt one. It changes nothing.")
                .readBy(CellFields::readDealt)
                .writtenAs((cell, form) -> Optional.of(isDealt(cell)).filter(dealt -> dealt));
        fields.flag("empty", PlacedCell::empty, PlacedCell.Builder::empty)
                .about("Whether the cell starts with no block.")
                .readBy(CellFields::readEmpty);
        fields.nullable("overlay", PieceFields.OVERLAY, PlacedCell::overlay, PlacedCell.Builder::overlay)
                .about("What covers the block.");
        fields.field("layers", PieceFields.LAYERS, PlacedCell::layers, PlacedCell.Builder::layers)
                .about(LAYERS);
        fields.field("flow", ListType.of(DIR), PlacedCell::flow, PlacedCell.Builder::flow)
                .about(FLOW);
        fields.nullable("portal", PORTAL, PlacedCell::portal, PlacedCell.Builder::portal)
                .about(WAY_OUT);
        fields.flag("spawner", PlacedCell::spawner, PlacedCell.Builder::spawner).about(SPAWNER);
        fields.flag("exit", PlacedCell::exit, PlacedCell.Builder::exit).about(EXIT);
        fields.nullable("cannon", DropFields.CANNON, PlacedCell::cannon, PlacedCell.Builder::cannon)
                .about(CANNON)
                .since(2);
        fields.nullable("wallRight", WALL, PlacedCell::wallRight, PlacedCell.Builder::wallRight)
                .about(WALL_RIGHT)
                .since(2);
        fields.nullable("wallBelow", WALL, PlacedCell::wallBelow, PlacedCell.Builder::wallBelow)
                .about(WALL_BELOW)
                .since(2);
        fields.nullable("item", ITEM, PlacedCell::item, PlacedCell.Builder::item)
                .about(HIDDEN)
                .since(2);
        fields.nullable("beltTo", PlaceFields.PLACE, PlacedCell::beltTo, PlacedCell.Builder::beltTo)
                .about(BELT_TO)
                .since(2);
    }

    public static final ObjectType<CellState> LIVE =
            new ObjectType<>("Cell", CellState.builder().build());

    static {
        BuilderFields<CellState, CellState.Builder> fields =
                LIVE.through(CellState::toBuilder, CellState.Builder::build);
        WordType<CellKind> kinds = WordType.of("CellKind", CellKind.values());
        fields.field("kind", kinds, CellState::kind, (cell, kind) -> cell.ground(Ground.of(kind)))
                .about("What it is: blocked is a hole, and conveyor a belt.")
                .required();
        fields.field("flow", ListType.of(DIR), CellState::flow, CellState.Builder::flow)
                .about(FLOW);
        WordType<Dir> ways = WordType.of("Dir", new Dir[] {Dir.UP, Dir.DOWN, Dir.LEFT, Dir.RIGHT});
        LIVE.nullable("conveyor", ways, CellState::conveyor, CellFields::turned)
                .about("The way that a belt runs.")
                .requiredIf(cell -> cell.kind() == CellKind.CONVEYOR);
        fields.nullable("portal", PORTAL, CellState::portal, CellState.Builder::portal)
                .about(WAY_OUT);
        fields.flag("spawner", CellState::spawner, CellState.Builder::spawner).about(SPAWNER);
        fields.flag("exit", CellState::exit, CellState.Builder::exit).about(EXIT);
        fields.field("layers", PieceFields.LAYERS, CellState::layers, CellState.Builder::layers)
                .about(LAYERS)
                .readBy((cell, node) -> PieceFields.LAYERS.read(node.on(Area.ANYWHERE)));
        fields.nullable("cannon", DropFields.CANNON, CellState::cannon, CellState.Builder::cannon)
                .about(CANNON)
                .since(2)
                .readBy((cell, node) -> Optional.of(DropFields.CANNON.read(node.on(Area.ANYWHERE))));
        fields.nullable("wallRight", WALL, CellState::wallRight, CellState.Builder::wallRight)
                .about(WALL_RIGHT)
                .since(2);
        fields.nullable("wallBelow", WALL, CellState::wallBelow, CellState.Builder::wallBelow)
                .about(WALL_BELOW)
                .since(2);
        fields.nullable("item", ITEM, CellState::item, CellState.Builder::item)
                .about(HIDDEN)
                .since(2);
        fields.nullable("beltTo", PlaceFields.PLACE, CellState::beltTo, CellState.Builder::beltTo)
                .about(BELT_TO)
                .since(2);
    }

    private CellFields() {}

    private static PlacedCell movedTo(PlacedCell cell, XY at) {
        return cell.toBuilder().at(at).build();
    }

    private static CellState turned(CellState belt, @Nullable Dir dir) {
        return dir == null ? belt : belt.toBuilder().ground(Ground.belt(dir)).build();
    }

    private static boolean isDealt(PlacedCell cell) {
        BlockInit block = cell.block();
        return block != null && block.color() == null;
    }

    private static Optional<Boolean> readDealt(PlacedCell cell, Node dealt) {
        if (dealt.flag() != isDealt(cell) && cell.block() != null) {
            dealt.warn(() -> "ignored: only a normal or special block with no \"color\" is dealt one");
        }
        return Optional.empty();
    }

    private static boolean readEmpty(PlacedCell cell, Node empty) {
        if (empty.flag() && cell.block() != null) {
            throw empty.refusal("expected a block or \"empty\": true, found both");
        }
        return empty.flag();
    }
}
