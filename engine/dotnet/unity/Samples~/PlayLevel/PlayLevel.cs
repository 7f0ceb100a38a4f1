#nullable enable
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gemwright.Samples
{
    /// <summary>Draws a level and plays it by swaps and taps. Put it on an empty object, and fill in its three fields.</summary>
    public sealed class PlayLevel : MonoBehaviour
    {
        private const float SecondsPerCell = 0.07f;
        private const int Ground = 0;
        private const int Layers = 2;
        private const int Blocks = 20;
        private const int Covers = 21;

        [SerializeField] private LevelAsset? _level;
        [SerializeField] private Texture2D? _atlasImage;
        [SerializeField] private TextAsset? _atlasTable;

        private readonly Dictionary<AtlasFrame, Sprite> _sprites = new();
        private readonly Dictionary<int, Transform> _blocks = new();
        private readonly List<Transform> _fixtures = new();
        private Atlas _atlas = null!;
        private Board _board = null!;
        private XY? _held;
        private bool _animating;

        private void Start()
        {
            if (_level == null || _atlasImage == null || _atlasTable == null)
            {
                Debug.LogError("Give PlayLevel a level, atlas.png and atlas.json.", this);
                enabled = false;
                return;
            }
            _atlas = Atlas.Parse(_atlasTable.text);
            _board = _level.Load().CreateBoard();
            Camera.main.orthographic = true;
            Camera.main.orthographicSize = Mathf.Max(_board.Rows, _board.Cols / Camera.main.aspect) / 2 + 1;
            Camera.main.transform.position = new Vector3((_board.Cols - 1) / 2f, -(_board.Rows - 1) / 2f, -10);
            Redraw();
        }

        private void Update()
        {
            if (!_animating && _board.MillisLeft != null)
            {
                _board.Play(new Move.Elapse(Mathf.RoundToInt(1000 * Time.deltaTime)));
            }
        }

        // These events come whichever of Unity's two input systems the project uses.
        private void OnGUI()
        {
            string goals = string.Join(", ", _board.Goals.Select(goal => $"{goal.Id} {goal.Remaining}"));
            GUILayout.Label($"{_board.Outcome}. Score {_board.Score}, left {_board.MovesLeft ?? _board.MillisLeft / 1000}. {goals}");
            var mouse = Event.current.mousePosition;
            var point = Camera.main.ScreenToWorldPoint(new Vector3(mouse.x, Screen.height - mouse.y, 0));
            var at = new XY(Mathf.RoundToInt(point.x), Mathf.RoundToInt(-point.y));
            if (Event.current.type == EventType.MouseDown)
            {
                _held = at;
            }
            else if (Event.current.type == EventType.MouseUp && _held != null && !_animating && _board.Outcome == Outcome.Playing)
            {
                StartCoroutine(Show(at == _held ? _board.Tap(at) : _board.Swap(_held, at)));
            }
        }

        /// <summary>Plays back what moves and what goes. All else shows when the board is drawn again at the end.</summary>
        private IEnumerator Show(MoveResult result)
        {
            _animating = true;
            for (int i = 0; i < result.Steps.Count; i++)
            {
                foreach (var set in result.Changes[i].OfType<Change.BlockSet>())
                {
                    Put(set.Block, set.At);
                }
                switch (result.Steps[i])
                {
                    case Step.Swap swap:
                        yield return Travel((swap.ABlock, new[] { swap.A, swap.B }), (swap.BBlock, new[] { swap.B, swap.A }));
                        break;
                    case Step.Clear clear:
                        clear.Blocks.ToList().ForEach(cleared => Remove(cleared.Id));
                        yield return new WaitForSeconds(2 * SecondsPerCell);
                        break;
                    case Step.IngredientExit exit:
                        Remove(exit.BlockId);
                        break;
                    case Step.Fall fall:
                        fall.Spawns.ToList().ForEach(spawn => Put(spawn.Block, spawn.Path[0]));
                        yield return Travel(fall.Moves.Select(move => (move.BlockId, move.Path))
                            .Concat(fall.Spawns.Select(spawn => (spawn.Block.Id, spawn.Path)))
                            .ToArray());
                        break;
                    default:
                        break;
                }
            }
            Redraw();
            _animating = false;
        }

        private IEnumerator Travel(params (int Id, IReadOnlyList<XY> Path)[] journeys)
        {
            int longest = journeys.Max(journey => journey.Path.Count) - 1;
            for (float cells = 0; cells < longest;)
            {
                yield return null;
                cells += Time.deltaTime / SecondsPerCell;
                foreach (var (id, path) in journeys)
                {
                    int passed = Mathf.Min((int)cells, path.Count - 2);
                    _blocks[id].position = Vector3.Lerp(Middle(path[passed]), Middle(path[passed + 1]), cells - passed);
                }
            }
        }

        private void Redraw()
        {
            _blocks.Keys.ToList().ForEach(Remove);
            _fixtures.ForEach(fixture => Destroy(fixture.gameObject));
            _fixtures.Clear();
            foreach (var at in Enumerable.Range(0, _board.Cols * _board.Rows).Select(i => new XY(i % _board.Cols, i / _board.Cols)))
            {
                var cell = _board.Cell(at.X, at.Y);
                if (cell.Kind != CellKind.Blocked)
                {
                    _fixtures.Add(Draw(_atlas.Find("ground/floor"), at, Ground));
                }
                _fixtures.AddRange(cell.Layers.Select((layer, depth) => Draw(_atlas.Find(layer), at, Layers + depth)));
                if (cell.Exit)
                {
                    _fixtures.Add(Draw(_atlas.Find("exit"), at, Covers));
                }
                if (_board.Overlay(at.X, at.Y) is { } overlay)
                {
                    _fixtures.Add(Draw(_atlas.Find(overlay), at, Covers));
                }
                if (_board.Block(at.X, at.Y) is { } block)
                {
                    Put(block, at);
                }
            }
        }

        private void Put(Block block, XY at)
        {
            Remove(block.Id);
            var shown = _blocks[block.Id] = Draw(_atlas.Find(block.Init), at, Blocks);
            shown.position += new Vector3(block.Init.Width - 1, 1 - block.Init.Height, 0) / 2;
            shown.localScale *= Mathf.Max(block.Init.Width, block.Init.Height);
        }

        private void Remove(int id)
        {
            if (_blocks.TryGetValue(id, out var shown))
            {
                Destroy(shown.gameObject);
                _blocks.Remove(id);
            }
        }

        private Transform Draw(AtlasFrame? frame, XY at, int order)
        {
            var view = new GameObject("Piece").AddComponent<SpriteRenderer>();
            if (frame != null && !_sprites.ContainsKey(frame))
            {
                // Unity counts a texture's rows from the bottom.
                var square = new Rect(frame.X, _atlasImage!.height - frame.Y - frame.Side, frame.Side, frame.Side);
                _sprites[frame] = Sprite.Create(_atlasImage, square, new Vector2(0.5f, 0.5f), frame.Side);
            }
            view.sprite = frame == null ? null : _sprites[frame];
            view.sortingOrder = order;
            view.transform.position = Middle(at);
            return view.transform;
        }

        private static Vector3 Middle(XY at) => new(at.X, -at.Y, 0);
    }
}
