using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>The steps of one move as they are written, and the cells that they touch.</summary>
    internal sealed class StepBuffer
    {
        private readonly Geometry _geometry;
        private readonly List<Step> _steps = new();
        private readonly List<List<Change>> _changes = new();
        private readonly bool[] _region;
        private readonly List<IBeat> _beats = new();

        /// <summary>The changes of the step or the beat that was written to last.</summary>
        private List<Change> _latest = new();

        public StepBuffer(Geometry geometry)
        {
            _geometry = geometry;
            _region = new bool[geometry.Size];
        }

        private interface IBeat
        {
            void End();

            void Clear();
        }

        /// <summary>A new kind of beat. Kinds that end together become steps in the order of these calls.</summary>
        public Beat<T> NewBeat<T>(Func<IReadOnlyList<T>, Step> toStep)
        {
            var beat = new Beat<T>(this, toStep);
            _beats.Add(beat);
            return beat;
        }

        public void EndBeats() => _beats.ForEach(beat => beat.End());

        public void Add(Step step)
        {
            _steps.Add(step);
            _latest = new();
            _changes.Add(_latest);
        }

        /// <summary>Adds to what the last step or event changed.</summary>
        public void Note(Change change) => _latest.Add(change);

        /// <summary>The place of a cell, which joins the region.</summary>
        public XY At(int cell)
        {
            _region[cell] = true;
            return _geometry.Place(cell);
        }

        public IReadOnlyList<XY> At(int[] cells, int count)
        {
            var places = new XY[count];
            for (int i = 0; i < count; i++)
            {
                places[i] = At(cells[i]);
            }
            return places;
        }

        public IReadOnlyList<Step> Steps() => _steps.ToArray();

        public IReadOnlyList<IReadOnlyList<Change>> Changes() => _changes.ToArray();

        public IReadOnlyList<int> Region() => Enumerable.Range(0, _region.Length).Where(cell => _region[cell]).ToArray();

        public void Clear()
        {
            _beats.ForEach(beat => beat.Clear());
            _steps.Clear();
            _changes.Clear();
            _latest = new();
            Arrays.Fill(_region, false);
        }

        /// <summary>Events that happen at once, gathered until they become one step.</summary>
        public sealed class Beat<T> : IBeat
        {
            private readonly StepBuffer _buffer;
            private readonly Func<IReadOnlyList<T>, Step> _toStep;
            private readonly List<T> _events = new();
            private readonly List<Change> _ownChanges = new();

            public Beat(StepBuffer buffer, Func<IReadOnlyList<T>, Step> toStep)
            {
                _buffer = buffer;
                _toStep = toStep;
            }

            public void Add(T item)
            {
                _events.Add(item);
                _buffer._latest = _ownChanges;
            }

            public void End()
            {
                if (_events.Count > 0)
                {
                    _buffer.Add(_toStep(_events.ToArray()));
                    _buffer._latest.AddRange(_ownChanges);
                    Clear();
                }
            }

            public void Clear()
            {
                _events.Clear();
                _ownChanges.Clear();
            }
        }
    }
}
