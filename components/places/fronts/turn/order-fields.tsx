'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Input } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { ASSET_CHOICES, fitAmong, isHurt, type LiveAsset } from '@/lib/places/fronts/assets';
import type { Order, OrderOf, OrderType } from '@/lib/places/fronts/orders';
import { isLevel, type Holding, type Realm } from '@/lib/places/fronts/realm';
import { Pick, SMALL_FIELD, type Choice } from './pick';

interface FieldsProps<Type extends OrderType = OrderType> {
  realm: Realm;
  section: Holding;
  order: OrderOf<Type>;
  onChange(order: Order): void;
}

const FIGURE = clsx(SMALL_FIELD, 'w-11 shrink-0');

function assetChoice({ key, asset, strength }: LiveAsset): Choice {
  return { value: key, label: `${asset.name} (${strength})` };
}

function placeChoice(place: Holding, partOfLevel: string): Choice {
  return { value: place.id, label: isLevel(place) ? `the level’s ${partOfLevel}` : place.name };
}

function TreasureFields({
  realm,
  section,
  order,
  onChange,
}: FieldsProps<'treasure'>): ReactElement {
  const sendings = realm.reachOf(section).map((to) => ({
    value: `${section.id} ${to.id}`,
    label: `to ${placeChoice(to, 'coffer').label}`,
  }));
  const drawing = { value: `${section.levelId} ${section.id}`, label: 'from the level’s coffer' };
  return (
    <>
      <NumberInput
        aria-label="Treasure"
        value={order.amount}
        className={FIGURE}
        onChange={(amount) => onChange({ ...order, amount: amount ?? NaN })}
      />
      <Pick
        label="Which way"
        value={`${order.fromId} ${order.toId}`}
        choices={[...sendings, drawing]}
        onPick={(ends) => {
          const [fromId = '', toId = ''] = ends.split(' ');
          onChange({ ...order, fromId, toId });
        }}
      />
    </>
  );
}

function RaiseFields({ order, onChange }: FieldsProps<'raise'>): ReactElement {
  return (
    <>
      <Input
        aria-label="Name"
        value={order.name}
        className={clsx(SMALL_FIELD, 'w-0 flex-1')}
        onChange={({ target }) => onChange({ ...order, name: target.value })}
      />
      <Pick
        label="Kind"
        value={order.assetType}
        choices={ASSET_CHOICES}
        className="w-20"
        onPick={(type) => onChange({ ...order, assetType: type === 'force' ? type : 'creature' })}
      />
      <label className="flex items-center gap-1.5">
        Strength
        <NumberInput
          value={order.strength}
          className={clsx(FIGURE, 'w-9!')}
          onChange={(strength) => onChange({ ...order, strength: strength ?? NaN })}
        />
      </label>
    </>
  );
}

function MarchFields(props: FieldsProps<'move' | 'attack'>): ReactElement {
  const { realm, section, order, onChange } = props;
  const isMove = order.type === 'move';
  const reach = realm.reachOf(section);
  const reserve = isMove ? (realm.holding(section.levelId)?.assets ?? []) : [];

  function pickAsset(assetKey: string): void {
    const isCalledUp = reserve.some(({ key }) => key === assetKey);
    const away = order.toId === section.id ? (reach[0]?.id ?? section.levelId) : order.toId;
    onChange({ ...order, assetKey, toId: isCalledUp ? section.id : away });
  }

  return (
    <>
      <Pick
        label="Asset"
        value={order.assetKey}
        choices={[...fitAmong(section.assets), ...fitAmong(reserve)].map(assetChoice)}
        onPick={pickAsset}
      />
      {order.toId === section.id ? (
        'from the level’s reserve'
      ) : (
        <>
          {isMove ? 'to' : 'on'}
          <Pick
            label={isMove ? 'Destination' : 'Target'}
            value={order.toId}
            choices={reach.map((to) => placeChoice(to, isMove ? 'reserve' : 'coffer'))}
            onPick={(toId) => onChange({ ...order, toId })}
          />
        </>
      )}
    </>
  );
}

/** The particulars of an order, as a line that reads on from its type. */
export function OrderFields({ order, ...rest }: FieldsProps): ReactElement {
  switch (order.type) {
    case 'treasure':
      return <TreasureFields {...rest} order={order} />;
    case 'raise':
      return <RaiseFields {...rest} order={order} />;
    case 'repair':
      return (
        <>
          <Pick
            label="Asset"
            value={order.assetKey}
            choices={rest.section.assets.filter(isHurt).map(assetChoice)}
            onPick={(assetKey) => rest.onChange({ ...order, assetKey })}
          />
          for 1 Treasure
        </>
      );
    case 'move':
    case 'attack':
      return <MarchFields {...rest} order={order} />;
  }
}
