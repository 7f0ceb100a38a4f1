using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>Says what a legal move makes, and how large that is, without playing it.</summary>
    internal sealed class MovePredictor
    {
        private readonly Grid _grid;
        private readonly MatchFinder _finder;
        private readonly MoveValidator _validator;
        private readonly Ring _ring;
        private readonly Groups _group;
        private readonly int[] _path;

        private MatchShape _shape = MatchShape.Group;
        private int _length;

        public MovePredictor(Grid grid, MatchFinder finder, MoveValidator validator)
        {
            _grid = grid;
            _finder = finder;
            _validator = validator;
            _ring = new Ring(grid);
            _group = new Groups(grid.Geometry, grid.Keys);
            _path = new int[grid.Geometry.Size + 1];
        }

        /// <summary>Every move of the list with its prediction, those of the highest value first.</summary>
        public IReadOnlyList<PredictedMove> Rank(MoveList list, Func<int, int> valueOf)
        {
            int[] moves = new int[list.Size()];
            for (int i = 0; i < moves.Length; i++)
            {
                moves[i] = list.Get(i);
            }
            Array.Sort(moves);
            List<PredictedMove> ranked = new();
            foreach (int move in moves)
            {
                Predict(list, move);
                ranked.Add(new PredictedMove(list.Unpack(move), _shape, _length, valueOf(move)));
            }
            // Unlike Sort, this keeps the order of moves of one value.
            return ranked.OrderByDescending(move => move.Value).ToValueList();
        }

        private void Predict(MoveList list, int move)
        {
            int cell = MoveList.Cell(move);
            int argument = MoveList.Argument(move);
            _shape = MatchShape.Group;
            _length = 0;
            switch (MoveList.Kind(move))
            {
                case MoveList.Swap:
                    Swap(cell, argument);
                    break;
                case MoveList.Tap:
                    Tap(cell);
                    break;
                case MoveList.Path:
                    int drawn = list.CopyPath(move, _path);
                    _validator.GroupOfPath(_group, _path, drawn, _validator.JudgePath(_path, drawn));
                    Consider(_group, 0);
                    break;
                case MoveList.Rotate:
                    Turn(_ring.OfSquare(cell, MoveList.RotationOf(move)));
                    break;
                case MoveList.ShiftRow:
                    Turn(_ring.OfLine(Axis.Row, _grid.Geometry.Y(cell), argument));
                    break;
                default:
                    Turn(_ring.OfLine(Axis.Col, _grid.Geometry.X(cell), argument));
                    break;
            }
        }

        private void Swap(int a, int b)
        {
            _ring.OfPair(a, b);
            Turn(true);
            if (_validator.SwapFires(a, b))
            {
                bool combo = _grid.Specials.Has(a) && _grid.Specials.Has(b);
                _length = _length > 0 ? _length : combo ? 2 : 1;
            }
        }

        private void Tap(int cell)
        {
            if (_validator.TapFires(cell))
            {
                _length = _validator.TapPartner(cell) == Geometry.Nowhere ? 1 : 2;
            }
            else
            {
                _group.Clear();
                _group.AddFlood(cell, false);
                Consider(_group, 0);
            }
        }

        private void Turn(bool moves)
        {
            var groups = _finder.Predict(_ring);
            for (int index = 0; moves && index < groups.Count(); index++)
            {
                bool holdsMovedCell = false;
                for (int i = 0; i < _ring.Size; i++)
                {
                    holdsMovedCell |= groups.GroupOf(_ring.Cells[i]) == index;
                }
                if (holdsMovedCell)
                {
                    Consider(groups, index);
                }
            }
        }

        private void Consider(Groups groups, int index)
        {
            int rank = RankOf(groups.Shape(index));
            int size = groups.Size(index);
            if (_length == 0 || rank > RankOf(_shape) || (rank == RankOf(_shape) && size > _length))
            {
                _shape = groups.Shape(index);
                _length = size;
            }
        }

        private static int RankOf(MatchShape shape) =>
            shape switch
            {
                MatchShape.Three or MatchShape.Group => 0,
                MatchShape.Four => 1,
                MatchShape.Square => 2,
                MatchShape.L or MatchShape.T or MatchShape.Cross => 3,
                MatchShape.Five => 5,
                MatchShape.Longer => 6,
            };
    }
}
