<?php

namespace MediaWiki\Extension\Tuxcalc;

/** The keys and values of a Tuxcalc link. The calculator checks them, so any key passes here. */
class Scenario {
	/** The view of the site that each card opens. */
	private const CARD_VIEWS = [
		'caps' => 'training', 'damage' => 'battle', 'plan' => 'challenge', 'boss' => 'raid',
		'fits' => 'ivs', 'ranks' => 'league', 'cost' => 'stats',
		'versus' => 'duel', 'matchups' => 'everyone',
	];

	/** The key that an article's title gives, where it is not `a`. An article about a fight is named for none. */
	private const TITLE_KEYS = [
		'technique' => 'move', 'move' => 'move', 'trainer' => 'trainer', 'place' => 'place', 'plan' => '', 'challenge' => '',
		'boss' => 'boss', 'raid' => 'boss',
	];

	/** @var string[] */
	private array $values = [];

	/**
	 * Attributes beat `link`, which beats the page's title.
	 *
	 * @param string[] $attributes
	 * @param string $title Empty if the page is no article
	 */
	public function __construct( array $attributes, string $title ) {
		$attributes = array_change_key_case( $attributes );
		$this->addLink( $attributes['link'] ?? '' );
		unset( $attributes['link'] );
		foreach ( $attributes as $key => $value ) {
			// A template passes what it was not given as empty. Only `full` means something without a value.
			if ( $value !== '' || $key === 'full' ) {
				$this->values[$key] = $value;
			}
		}
		$key = self::TITLE_KEYS[strtolower( $this->values['view'] ?? '' )] ?? 'a';
		if ( $title !== '' && $key !== '' ) {
			// "Route 1 (Spyder)" is a place's whole name; "Marion (trainer)" is not.
			$brackets = $key === 'trainer' || $key === 'place' ? '/\s*\([a-z][^()]*\)$/' : '/\s*\([^()]*\)$/';
			$this->values = array_replace( [ $key => preg_replace( $brackets, '', $title ) ], $this->values );
		}
	}

	/** For the element's `link` attribute. */
	public function embedLink(): string {
		return self::format( $this->values );
	}

	/** For the site, which has no cards and takes its theme from the reader. */
	public function siteLink(): string {
		$values = $this->values;
		unset( $values['full'], $values['theme'] );
		$view = self::CARD_VIEWS[strtolower( $values['view'] ?? '' )] ?? null;
		if ( $view ) {
			$values['view'] = $view;
		}
		return self::format( $values );
	}

	/** Not parse_str(), which turns the dots in keys into underscores. */
	private function addLink( string $link ): void {
		foreach ( explode( '&', preg_replace( '/^[^#]*#/', '', $link ) ) as $pair ) {
			if ( $pair !== '' ) {
				[ $key, $value ] = explode( '=', $pair, 2 ) + [ 1 => '' ];
				$this->values[strtolower( trim( urldecode( $key ) ) )] = trim( urldecode( $value ) );
			}
		}
	}

	private static function format( array $values ): string {
		return '#' . http_build_query( $values, '', '&', PHP_QUERY_RFC3986 );
	}
}
