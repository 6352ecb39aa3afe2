import { expect, test } from 'vitest';
import { shows } from '@/components/ui/pan-zoom/pan-zoom-camera';
import { describeMap } from './describe-map';
import { framing, overview } from './framing';

const TV = { width: 1920, height: 1080 };
const PHONE = { width: 360, height: 640 };
const box = (left, top, right, bottom) => ({ left, top, right, bottom });

test('a small map is shown whole, and twice the size on a TV with twice the pixels', () => {
  const [whole, focus] = [box(-3, 0, 40, 22), box(0, 0, 4, 4)];
  const camera = framing(whole, focus, TV);
  expect(shows(camera, whole, TV)).toBe(true);
  expect(framing(whole, focus, { width: 3840, height: 2160 }).scale).toBe(camera.scale * 2);
});

test.each([TV, PHONE])(
  'a great one stays readable, with its focus in sight, at $width',
  (frame) => {
    const whole = box(0, 0, 300, 200);
    for (const focus of [box(1, 1, 5, 5), box(150, 90, 156, 95), box(290, 190, 299, 199)]) {
      const camera = framing(whole, focus, frame);
      expect(shows(camera, focus, frame)).toBe(true);
      expect(camera.scale).toBe(frame === TV ? 1080 / 42 : 14);
    }
  },
);

test('a cavern too large to read is still shown whole', () => {
  const cavern = box(0, 0, 200, 200);
  expect(shows(framing(cavern, cavern, TV), cavern, TV)).toBe(true);
});

test('the description places the party among the rooms', () => {
  const rooms = [
    {
      outline: [
        [0, 20],
        [4, 20],
        [4, 24],
      ],
    },
    {
      outline: [
        [20, 0],
        [24, 0],
        [24, 4],
      ],
    },
  ];
  const map = { title: 'Rook Keep', drawing: { rooms, passages: [{ fadesOut: true }] } };
  expect(describeMap({ ...map, party: [22, 2] })).toBe(
    'A map of Rook Keep, with 2 rooms. The party is in the north-east. 1 passage leads on.',
  );
  expect(describeMap({ ...map, party: [2, 12] })).toContain('in the west.');
  expect(describeMap({ ...map, party: null })).not.toContain('party');
});

test('the overview shows a phone all of a map that it would crop', () => {
  const phone = { width: 360, height: 740 };
  const all = { left: -20, top: 0, right: 90, bottom: 40 };
  const room = { left: 0, top: 0, right: 6, bottom: 6 };
  expect(shows(framing(all, room, phone), all, phone)).toBe(false);
  expect(shows(overview(all, phone), all, phone)).toBe(true);
});
